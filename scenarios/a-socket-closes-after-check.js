// title: A socket's events come in poll, and its close after check
// description: A connection arrives in the poll phase. Destroying it closes a libuv handle, so its close event waits
//   for the close phase, behind an immediate that was queued later.
// tickwise: host node

const net = require('net');

const server = net.createServer((socket) => {
  console.log('connection');
  socket.on('close', () => console.log('socket closed'));
  socket.destroy();
  setImmediate(() => console.log('immediate'));
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {});
});
