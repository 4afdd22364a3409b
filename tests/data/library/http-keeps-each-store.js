// A socket's events have the store of the request that it serves now, and a handler has that of `listen`.
// needs: node >= 18
const http = require('http');
const store = new (require('async_hooks').AsyncLocalStorage)();
const note = (what) => console.log(what, store.getStore());
const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((request, response) => response.end('x', note('handler')));
const get = (name, then) =>
  store.run(name, () =>
    http.get({ host: 'localhost', port: server.address().port, agent }, (response) => {
      note('response');
      response.on('data', () => note('data')).on('end', () => setImmediate(then, note('end')));
    }),
  );
store.run('server', () => server.listen(0, () => get('first', () => get('second', () => server.close(agent.destroy())))));
