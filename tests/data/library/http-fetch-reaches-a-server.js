// Node's fetch follows a redirect, sends a body, is aborted, and fails on a server that hangs up.
// needs: node >= 18
const http = require('http');
const controller = new AbortController();
const server = http.createServer((request, response) => {
  if (request.url === '/old') response.writeHead(302, { Location: '/new', Connection: 'close' }).end();
  else if (request.url === '/never') controller.abort();
  else if (request.url === '/cut') request.socket.destroy();
  else request.pipe(response.setHeader('Path', request.url).setHeader('Connection', 'close'));
});
server.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const moved = await fetch(`${base}/old`);
  console.log(moved.status, moved.redirected, moved.headers.get('path'), await moved.text());
  console.log(await (await fetch(base, { method: 'POST', body: '{"a":1}' })).json());
  await fetch(`${base}/never`, { signal: controller.signal }).catch((error) => console.log(error.name));
  await fetch(`${base}/cut`).catch((error) => console.log(error.message, error.cause.code));
  server.close();
  server.closeAllConnections();
});
