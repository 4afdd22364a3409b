process.on('unhandledRejection', (r) => console.log('unhandled', r));
process.once('beforeExit', () => { Promise.reject('before'); process.nextTick(() => console.log('tick')); });
process.on('exit', () => { Promise.reject('at exit'); Promise.resolve().then(() => console.log('micro at exit')); });
