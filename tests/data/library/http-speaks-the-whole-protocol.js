// Trailers, Expect, an upgrade, a tunnel, a head that is too large and one that is malformed, one after another.
const http = require('http');
const net = require('net');
const server = http.createServer((request, response) => {
  request.resume().on('end', () => {
    response.setHeader('Trailer', 'Sum');
    response.write('body');
    response.addTrailers({ Sum: request.trailers.sum || 'none' });
    response.end();
  });
});
server.on('upgrade', (request, socket, rest) => {
  socket.end(`HTTP/1.1 101 Yes\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n${rest}`);
  socket.resume();
});
server.on('connect', (request, socket) => socket.resume().end(`HTTP/1.1 200 OK\r\n\r\nto ${request.url}`));

const ask = (options) => http.request({ host: '127.0.0.1', port: server.address().port, agent: false, ...options });
const drain = (stream, text = '') =>
  new Promise((resolve) => stream.on('data', (chunk) => (text += chunk)).on('end', () => resolve(text)));
const next = (emitter, event) => new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
const raw = (text) => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  socket.write(text);
  return drain(socket).then((answer) => answer.split('\r\n')[0]);
};

server.listen(0, '127.0.0.1', async () => {
  const post = ask({ method: 'POST', headers: { Expect: '100-continue', Trailer: 'Sum' } });
  await next(post, 'continue');
  post.addTrailers({ Sum: 7 });
  post.end('x');
  const [response] = await next(post, 'response');
  console.log(await drain(response), response.trailers);

  const upgrade = ask({ headers: { Connection: 'upgrade', Upgrade: 'echo' } });
  const tunnel = () => ask({ method: 'CONNECT', path: 'inner:1' });
  for (const [event, start] of [['upgrade', () => upgrade], ['connect', tunnel]]) {
    const [head, socket, rest] = await next(start().end(), event);
    console.log(event, head.statusCode, await drain(socket, String(rest)));
  }
  console.log(await raw(`GET / HTTP/1.1\r\nHost: x\r\nBig: ${'a'.repeat(17000)}\r\n\r\n`));
  console.log(await raw('nonsense\r\n\r\n'));
  server.close();
});
