// The tick that a log queues keeps a rejection from being reported a little longer.
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
Promise.reject(1);
Promise.resolve().then(() => { console.log('micro'); process.nextTick(() => Promise.resolve().then(() => console.log('deep'))); });
