process.on('exit', (code) => console.log('exit', code));
export const a = 1;
import(import.meta.url).then((self) => console.log('self', self.a));
await new Promise((resolve) => setTimeout(resolve, 20));
console.log('body ends');
