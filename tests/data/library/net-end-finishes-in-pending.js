// From libuv 1.44.2 a shutdown finishes in the pending phase that follows poll, and so beats an immediate.
const net = require('net');
const server = net.createServer((socket) => {
  socket.resume().end(() => console.log('finish'));
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
