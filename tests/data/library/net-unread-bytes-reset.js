// Closing a socket with bytes unread resets the connection. Writing after the peer's end fails.
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  server.close();
  const client = clients[0];
  const go = () => client.write('unread', () => socket.destroy());
  if (client.connecting) client.on('connect', go);
  else go();
});
const clients = [];
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  clients.push(client);
  client.on('error', (error) => console.log(error.message)).on('end', () => console.log('end'));
  client.on('close', (hadError) => {
    console.log('close', hadError);
    client.write('late', (error) => console.log(error.code));
  });
});
