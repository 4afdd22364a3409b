// It takes for granted that a server hears within 30 ms.
'use strict';
const assert = require('assert');
const net = require('net');

let heard = false;
const server = net.createServer((socket) => socket.on('data', () => (heard = true)));
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1', () => socket.end('hello'));
  setTimeout(() => server.close() && assert.ok(heard), 30);
});
