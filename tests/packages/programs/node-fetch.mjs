// tickwise: host node@24
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import fetch from 'node-fetch';
const server = createServer(async (req, res) => {
  if (req.url === '/old') return res.writeHead(302, { location: '/zipped' }).end();
  if (req.url === '/zipped') return res.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('unzipped'));
  if (req.url === '/echo') req.pipe(res);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const base = `http://127.0.0.1:${server.address().port}`;
const moved = await fetch(`${base}/old`);
console.log(moved.status, moved.redirected, await moved.text());
console.log(await (await fetch(`${base}/echo`, { method: 'POST', body: JSON.stringify({ a: 1 }) })).json());
await fetch(`${base}/hang`, { signal: AbortSignal.timeout(30) }).catch((error) => console.log(error.name));
server.closeAllConnections();
server.close(() => console.log('closed'));
