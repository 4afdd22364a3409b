// Under captureRejections, a handler that fails answers 500.
// needs: node >= 18
require('events').captureRejections = true;
const http = require('http');
const server = http.createServer(async () => {
  throw new Error('broken');
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', (chunk) => console.log(response.statusCode, `${chunk}`)).on('end', () => server.close());
  });
});
