// Two clients of one server. A batch usually follows epoll's ready list.
const net = require('net');
let n = 0, closed = 0;
const server = net.createServer((socket) => {
  const id = ++n; console.log('connection', id);
  socket.on('data', (d) => { console.log('server got', String(d)); socket.write(d); });
  socket.on('end', () => console.log('server end', id));
  socket.on('close', () => console.log('server close', id));
});
server.listen(0, '127.0.0.1', () => {
  for (const name of ['a', 'b']) {
    const c = net.connect(server.address().port, '127.0.0.1', () => { console.log('connect', name); c.write(name); });
    c.on('data', (d) => { console.log('client got', String(d)); c.end(); });
    c.on('close', () => { console.log('close', name); if (++closed === 2) server.close(() => console.log('done')); });
  }
});
