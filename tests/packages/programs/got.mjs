// tickwise: host node@24
import { once } from 'node:events';
import { createServer } from 'node:http';
import got from 'got';
let calls = 0;
const server = createServer((req, res) => {
  if (req.url === '/flaky') return ++calls < 3 ? res.writeHead(503).end() : res.end(JSON.stringify({ calls }));
  if (req.url === '/missing') res.writeHead(404).end('no');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const client = got.extend({
  prefixUrl: `http://127.0.0.1:${server.address().port}`,
  retry: { limit: 3, calculateDelay: ({ computedValue }) => (computedValue ? 10 : 0) },
  hooks: { beforeRetry: [(error, count) => console.log('retry', count, error.response.statusCode)] },
});
console.log(await client('flaky').json());
await client('missing').catch((error) => console.log(error.name, error.response.body));
await client('hang', { timeout: { request: 50 }, retry: { limit: 0 } }).catch((error) => console.log(error.code));
server.closeAllConnections();
server.close(() => console.log('closed'));
