// A second answer from a promise comes after the head has gone. Only Node 18 lets its writeHead pass.
// needs: node >= 18
const http = require('http');
const server = http.createServer((request, response) => {
  response.end('first');
  Promise.resolve()
    .then(() => response.writeHead(500))
    .catch((error) => console.log(error.code));
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', (chunk) => console.log(response.statusCode, `${chunk}`)).on('end', () => server.close());
  });
});
