// A kept socket is free only a tick after the response ends, and one socket serves its queue in turn.
// needs: node >= 18
const http = require('http');
const { once } = require('events');
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
let connections = 0;
const server = http.createServer((request, response) => response.end(request.url)).on('connection', () => connections++);
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
function get(path) {
  return new Promise((resolve) => storage.run(path, () => {
    const request = http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, async (response) => {
      const store = storage.getStore();
      let body = '';
      for await (const chunk of response) body += chunk;
      resolve(console.log(body, store, request.reusedSocket));
    });
  }));
}
(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await get('/1');
  await get('/2');
  await Promise.all([get('/3'), get('/4')]);
  console.log('connections', connections);
  agent.destroy();
  server.close(() => console.log('closed'));
})();
