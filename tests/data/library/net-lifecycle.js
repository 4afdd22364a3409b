// Every event of one connection, on each side.
const net = require('net');
const seen = { client: [], server: [] };
const watch = (side, socket) => {
  for (const name of ['connect', 'ready', 'data', 'end', 'finish', 'close']) {
    socket.on(name, (value) => seen[side].push(value === undefined ? name : `${name} ${value}`));
  }
  return socket;
};
const server = net.createServer((socket) => {
  watch('server', socket).once('data', () => socket.end('pong'));
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = watch('client', net.connect(server.address().port, '127.0.0.1'));
  console.log(client.readyState, client.pending, client.write('ping', () => seen.client.push('written')));
  client.on('connect', () => console.log(client.readyState, client.remoteAddress, client.localAddress));
  client.on('close', () => console.log(client.readyState, client.bytesRead, client.bytesWritten));
});
process.on('exit', () => console.log(seen.client.join(), '|', seen.server.join()));
