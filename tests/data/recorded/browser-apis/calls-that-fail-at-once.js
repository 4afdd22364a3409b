// A bad request rejects with no task, and an abort handler that is cleared gives up its place.
fetch('data.json', { body: 'text' }).catch((error) => console.log('body', error.name));
fetch('http://').catch((error) => console.log('address', error.name));
queueMicrotask(() => console.log('microtask'));
for (const call of [() => postMessage(document.body), () => AbortSignal.timeout(-1), () => new Response('', { status: 204 })]) {
  try { call(); } catch (error) { console.log(error.name); }
}
const controller = new AbortController();
controller.signal.onabort = () => console.log('first handler');
controller.signal.addEventListener('abort', () => console.log('listener'));
controller.signal.onabort = null;
controller.signal.onabort = () => console.log('second handler');
controller.abort();
fetch('data.json', { method: 'HEAD' }).then((response) => response.text()).then((text) => console.log(text.length));
