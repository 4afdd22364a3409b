process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('never'), 50);
await new Promise((resolve) => setTimeout(resolve, 1));
process.nextTick(() => console.log('tick'));
let chain = Promise.resolve();
for (let i = 1; i <= 8; i++) chain = chain.then(() => console.log('step', i));
await Promise.reject(new Error('boom'));
