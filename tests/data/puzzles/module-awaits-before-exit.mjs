process.on('exit', (code) => console.log('exit', code));
console.log('code', await new Promise((resolve) => process.once('beforeExit', resolve)));
await new Promise((resolve) => process.nextTick(resolve));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
process.exitCode = 2;
