// A server's parser lets ticks and promises run after each piece of a body. A client's does not.
// needs: node >= 18
const http = require('http');
const mark = (text) => {
  console.log(text);
  process.nextTick(() => console.log('  tick'));
  queueMicrotask(() => console.log('  promise'));
};
const server = http.createServer((request, response) => {
  mark(`request ${request.headers['transfer-encoding']}`);
  request.on('data', (chunk) => mark(`server got ${chunk} ${request.complete}`));
  request.on('end', () => {
    mark('request ended');
    response.writeHead(201, { 'Content-Type': 'text/plain' });
    response.write('one', () => console.log('one written'));
    response.write('two');
    response.end('three');
  });
  request.on('close', () => console.log('request closed'));
  response.on('finish', () => console.log('response finished')).on('close', () => console.log('response closed'));
});
server.listen(0, '127.0.0.1', () => {
  const options = { host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false };
  const request = http.request(options, (response) => {
    mark(`status ${response.statusCode}`);
    response.on('data', (chunk) => mark(`client got ${chunk}`)).on('end', () => server.close());
  });
  request.write('a', () => console.log('a written'));
  request.write('b');
  request.end('c', () => console.log('request sent'));
});
