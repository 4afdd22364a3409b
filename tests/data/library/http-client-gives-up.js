// What each side hears when a client aborts.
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
  controller.abort();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, signal: controller.signal });
  watch('client', 'request', request, 'response error close');
});
process.on('exit', () => console.log(`${seen.client.join()}\n${seen.server.join()}`));
