// A Unix socket has a file from `listen` until `close`. A server that hangs up at once still lets the client connect.
// needs: node >= 18
const fs = require('fs');
const net = require('net');
const folder = fs.mkdtempSync(`${require('os').tmpdir()}/unix-`);
const [path, moved] = [`${folder}/a`, `${folder}/b`];
const attempt = (name) => new Promise((resolve) => {
  const events = [];
  const socket = net.connect(name, () => events.push('connect'));
  socket.on('end', () => events.push('end')).on('error', ({ code }) => events.push(code));
  socket.on('close', () => resolve(events.join()));
});
const server = net.createServer((socket) => socket.destroy());
server.listen({ path, writableAll: true }, async () => {
  const status = fs.statSync(path);
  console.log(status.isSocket(), status.mode & 0o222, fs.readdirSync(folder, { withFileTypes: true })[0].isSocket());
  try { fs.readFileSync(path); } catch ({ code }) { console.log(code); }
  console.log(await attempt(path));
  fs.renameSync(path, moved);
  console.log(await attempt(path), await attempt(moved));
  const second = net.createServer().listen(path);
  net.createServer().on('error', ({ code }) => console.log(code)).listen(path);
  await new Promise(setImmediate);
  second.close();
  server.close();
  console.log(fs.readdirSync(folder), await attempt(moved));
  fs.rmSync(folder, { recursive: true });
});
