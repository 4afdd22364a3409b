// A write that the system has no room for finishes only once the peer has read.
const net = require('net');
const server = net.createServer((socket) => {
  let size = 0;
  setTimeout(() => {
    console.log('reading');
    socket.on('data', (chunk) => (size += chunk.length)).on('end', () => server.close(console.log(size)));
  }, 200);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log(client.write(Buffer.alloc(12e6), () => console.log('written')), client.writableLength);
    client.end();
  });
});
