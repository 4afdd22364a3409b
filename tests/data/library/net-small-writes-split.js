// Writes in one callback arrive as one chunk, until the reader has answered: then Nagle's algorithm holds all but the first.
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', (d) => { socket.write('a'); socket.write('b'); socket.write('c'); });
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  let got = '', round = 0;
  const client = net.connect(server.address().port, '127.0.0.1', () => { client.write('1'); client.write('2'); });
  client.on('data', (d) => { console.log(String(d)); got += d; if (got.length % 3 === 0) ++round < 3 ? client.write('x') : client.end(); });
});
