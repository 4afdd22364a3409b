// A server gives up on a head that never ends, and a later response tells the time.
// needs: node >= 18
const http = require('http');
const net = require('net');
const options = { headersTimeout: 1500, requestTimeout: 5000, connectionsCheckingInterval: 1000 };
const started = Date.now();
const server = http.createServer(options, (request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  const socket = net.connect(port, '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nHost: x\r\n');
  socket.on('data', (chunk) => console.log(String(chunk).split('\r\n')[0]));
  socket.on('close', () =>
    http.get({ host: '127.0.0.1', port, agent: false }, (response) => {
      console.log('a second has passed:', Date.parse(response.resume().headers.date) - started > 500);
      server.close();
    }),
  );
});
