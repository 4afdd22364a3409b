// A store passes through streams, emitters, zlib, crypto and sockets as it does in Node.
// needs: node >= 18
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const { EventEmitter, EventEmitterAsyncResource, once } = require('events');
const { PassThrough, Readable, finished, pipeline } = require('stream');
const http = require('http');
const zlib = require('zlib');

const storage = new AsyncLocalStorage();
const seen = new Set();
const note = (name) => () => void seen.add(`${name}: ${storage.getStore()}`);
process.on('exit', () => console.log([...seen].sort().join('\n')));

const plain = storage.run('maker', () => new EventEmitter().on('a', note('emitter')));
const tied = storage.run('maker', () => new EventEmitterAsyncResource({ name: 'A' }).on('a', note('resource')));
storage.run('waiter', () => once(plain, 'a').then(note('once')));
storage.run('caller', () => [plain.emit('a'), tied.emit('a')]);
storage.run('binder', () => AsyncResource.bind(note('bound')))();

const through = new PassThrough();
storage.run('watcher', () => finished(through, note('finished')));
storage.run('piper', () => pipeline(Readable.from(['a']), through.resume(), note('pipeline')));

// Each of these starts the next.
const then = (name, next) => () => (note(name)(), next());
const gzip = storage.run('maker', () => zlib.createGzip().on('data', note('gzip data')));
storage.run('writer', () => gzip.end('a', note('gzip end')).on('close', hash));

function hash() {
  storage.run('hasher', () => require('crypto').pbkdf2('a', 'b', 1, 1, 'sha1', then('pbkdf2', read)));
}

function read() {
  storage.run('reader', () => require('fs').stat(__filename, then('stat', listen)));
}

const server = http.createServer((request, response) => response.end(note('request')()));
function listen() {
  storage.run('listener', () => server.listen(0, '127.0.0.1', () => storage.run('client', ask)));
}

function ask() {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    note('response')();
    response.resume().on('end', note('response end')).on('end', () => server.close(note('closed')));
  });
}
