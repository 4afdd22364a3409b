// The Date header in the bytes of a plain socket is the time of the response.
const started = Date.now();
const server = require('http').createServer((request, response) => response.end());
server.listen(0, '127.0.0.1', () =>
  setTimeout(() => {
    const socket = require('net').connect(server.address().port, '127.0.0.1');
    socket.write('GET / HTTP/1.0\r\n\r\n');
    socket.once('data', (head) => {
      console.log('a second has passed:', Date.parse(/Date: (.*)/.exec(head)[1]) - started > 500);
      server.close();
    });
  }, 1600),
);
