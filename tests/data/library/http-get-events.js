// The events of one request, on each side, among ticks and promises.
// needs: node >= 18
const http = require('http');
const seen = { client: [], server: [] };
function watch(side, label, emitter, names) {
  for (const name of names.split(' ')) emitter.on(name, () => mark(side, `${label} ${name}`));
  return emitter;
}
function mark(side, text) {
  seen[side].push(text);
  process.nextTick(() => seen[side].push('t'));
  queueMicrotask(() => seen[side].push('p'));
}
const server = http.createServer((request, response) => {
  mark('server', `${request.method} ${request.url} ${request.headers.connection}`);
  watch('server', 'request', request, 'end close aborted');
  watch('server', 'response', response, 'prefinish finish close');
  response.setHeader('X-Kind', 'plain').end('hello', () => mark('server', 'end callback'));
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get(`http://127.0.0.1:${server.address().port}/a?b=1`, (response) => {
    mark('client', `${response.statusCode} ${response.statusMessage} ${Object.keys(response.headers)}`);
    watch('client', 'response', response, 'data end close').on('close', () => setImmediate(() => server.close()));
  });
  watch('client', 'request', request, 'socket prefinish finish close');
});
process.on('exit', () => console.log(`${seen.client.join()}\n${seen.server.join()}`));
