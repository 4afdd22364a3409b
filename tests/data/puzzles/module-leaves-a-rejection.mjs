process.on('exit', (code) => console.log('exit', code));
Promise.reject(new Error('lost'));
process.nextTick(() => console.log('tick'));
await null;
console.log('still here');
await new Promise((resolve) => setTimeout(resolve, 5));
console.log('never');
