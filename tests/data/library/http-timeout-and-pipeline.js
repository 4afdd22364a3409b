// A request's timeout only tells. A response is a stream's destination, and a raw client sees its bytes.
// needs: node >= 18
const http = require('http');
const net = require('net');
const { Readable, pipeline } = require('stream');
let answer;
const server = http.createServer((request, response) => {
  response.sendDate = false;
  answer = () => pipeline(Readable.from(['x', 'y']), response, (error) => console.log('piped', error));
  if (request.url === '/raw') answer();
  else outgoing.setTimeout(10, () => answer(console.log('timeout')));
});
let outgoing;
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  outgoing = http.get({ host: '127.0.0.1', port, agent: false }, (response) => {
    outgoing.setTimeout(0);
    response.resume().on('end', () => {
      let text = '';
      const raw = net.connect(port, '127.0.0.1').on('data', (chunk) => (text += chunk));
      raw.on('end', () => server.close(console.log(JSON.stringify(text))));
      raw.write('GET /raw HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n');
    });
  });
});
