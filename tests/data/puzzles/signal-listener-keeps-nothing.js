process.on('SIGINT', () => console.log('interrupted'));
process.once('custom', (n) => console.log('custom', n, process instanceof require('events')));
setImmediate(() => console.log(process.emit('custom', 1), process.emit('custom', 2), process.env.MISSING, process.argv.length));
