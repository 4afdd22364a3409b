// A program talks with its own server, with a lookup, fetch's WebAssembly, and writes that Nagle would hold.
'use strict';
const assert = require('assert');
const http = require('http');
const net = require('net');

const web = http.createServer((_request, response) => setTimeout(() => response.end('late'), 120_000));
web.listen(0, async () => {
  const signal = AbortSignal.timeout(180_000);
  assert.strictEqual(await (await fetch(`http://localhost:${web.address().port}`, { signal })).text(), 'late');
  web.closeAllConnections();
  web.close();
});

const raw = net.createServer((socket) => socket.on('data', (data) => `${data}`.endsWith('b') && socket.write('c')));
raw.listen(0, '127.0.0.1', () => {
  const socket = net.connect(raw.address().port, '127.0.0.1').setTimeout(5000, () => assert.fail('no answer'));
  let rounds = 30;
  const send = () => (rounds-- === 0 ? socket.end(() => raw.close()) : socket.write('a', () => socket.write('b')));
  socket.on('connect', send).on('data', send);
});
