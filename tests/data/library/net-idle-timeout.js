// An idle timeout only tells; the socket stays open. A half-open server can still answer after the client's end.
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  socket.resume().on('end', () => {
    console.log('server saw end', socket.readyState);
    setTimeout(() => socket.end('late answer'), 5);
  });
  server.close();
});
server.listen(0, 'localhost', () => {
  const client = net.connect(server.address().port, 'localhost').setEncoding('utf8');
  client.on('lookup', (error, address) => console.log('lookup', error, address));
  client.on('connect', () => client.setTimeout(20, () => {
    console.log('idle', client.destroyed);
    client.setTimeout(0).end();
  }));
  client.on('data', (text) => console.log(text)).on('close', () => console.log('close'));
});
