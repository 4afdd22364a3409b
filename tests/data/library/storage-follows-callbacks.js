// A store follows what schedules work. A listener has its emitter's caller's, and a handle that of its making.
// needs: node >= 18
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const { EventEmitter, EventEmitterAsyncResource, once } = require('events');
const fs = require('fs');
const net = require('net');
const { PassThrough, finished } = require('stream');
const storage = new AsyncLocalStorage();
const seen = [];
const note = (label) => () => seen.push(`${label}: ${storage.getStore()}`);
process.on('exit', () => console.log(seen.sort().join('\n')));
const emitter = new EventEmitter();
const stream = new PassThrough();
const channel = storage.run('channel', () => new MessageChannel());
const tied = storage.run('tied', () => new EventEmitterAsyncResource({ name: 'tied' }));
storage.run('listening', () => {
  emitter.on('go', note('listener')).on('go', AsyncResource.bind(note('bound listener')));
  once(emitter, 'go').then(note('once'));
  tied.on('go', note('tied listener'));
  finished(stream.on('data', note('data')), note('finished'));
  channel.port1.once('message', note('message'));
  fs.stat(__filename, note('stat'));
});
storage.run('emitting', () => {
  emitter.emit('go');
  tied.emit('go');
  setImmediate(() => stream.end('x'));
  channel.port2.postMessage(0);
});
const server = storage.run('server', () => net.createServer((socket) => {
  note('connection')();
  socket.on('data', note('server data')).on('close', note('server close'));
  server.close();
}).listen(0, '127.0.0.1', () => storage.run('client', () => {
  net.connect(server.address().port, '127.0.0.1', note('connect')).on('close', note('client close')).end('x');
})));
