// What each side hears when a client aborts, and when a server drops the connection.
// needs: node >= 18
const http = require('http');
const seen = { client: [], server: [] };
function watch(side, label, emitter, names) {
  for (const name of names.split(' ')) emitter.on(name, (error) => seen[side].push(`${label} ${name} ${error?.code ?? ''}`));
  return emitter;
}
const controller = new AbortController();
const server = http.createServer((request, response) => {
  watch('server', 'request', request, 'aborted error close');
  watch('server', 'response', response, 'finish close');
  if (request.url === '/abort') controller.abort();
  else if (request.url === '/drop') request.socket.destroy();
  else response.write('half', () => response.destroy());
  response.on('close', () => setImmediate(step));
});
const paths = ['/abort', '/drop', '/half'];
let waiting = 1;
function step() {
  if (--waiting > 0) return;
  console.log(`${seen.client.splice(0).join()}\n${seen.server.splice(0).join()}`);
  const path = paths.shift();
  if (!path) return server.close();
  waiting = 2;
  const signal = path === '/abort' ? controller.signal : undefined;
  const request = http.get({ host: '127.0.0.1', port: server.address().port, path, signal }, (response) => {
    watch('client', 'response', response.resume(), 'aborted error end close');
  });
  watch('client', 'request', request, 'error close').on('close', () => setImmediate(step));
}
server.listen(0, '127.0.0.1', step);
