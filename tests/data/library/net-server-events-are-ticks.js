// `listening`, a listen error and `close` are ticks. A host takes one tick more, for its lookup.
const net = require('net');
const first = net.createServer().listen(0, () => {
  console.log('first listening', first.listening, first.address().address);
  net.createServer().listen(first.address().port).on('error', (error) => {
    console.log(error.code, error.syscall);
    first.close(() => console.log('first closed'));
    first.close((error) => console.log(error.code));
    Promise.resolve().then(() => console.log('promise after close'));
  });
});
const second = net.createServer().listen(0, '127.0.0.1', () => {
  console.log('second listening');
  second.getConnections((error, count) => console.log('connections', error, count));
  second.unref();
});
console.log(first.listening, second.listening);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
console.log(['127.0.0.1', '::1', '::ffff:1.2.3.4', '1.2.3', 'localhost'].map(net.isIP).join());
