// The Date header that fetch gives is the time of the response.
// needs: node >= 18
const started = Date.now();
const server = require('http').createServer((request, response) => response.setHeader('Connection', 'close').end());
server.listen(0, '127.0.0.1', () =>
  setTimeout(async () => {
    const { headers } = await fetch(`http://127.0.0.1:${server.address().port}/`);
    console.log('a second has passed:', Date.parse(headers.get('date')) - started > 500);
    server.close();
  }, 1600),
);
