// A capturing listener that was added second, at each kind of target.
function listen(name, target, type) {
  target.addEventListener(type, () => console.log(name, 'bubbling'));
  target.addEventListener(type, () => console.log(name, 'capturing'), true);
}
const targets = { window, document, detached: document.createElement('p'), plain: new EventTarget() };
for (const [name, target] of Object.entries(targets)) {
  listen(name, target, name);
  target.dispatchEvent(new Event(name));
}
const controller = new AbortController();
listen('abort', controller.signal, 'abort');
controller.abort();
listen('error', window, 'error');
reportError(new Error('reported'));
listen('load', window, 'load');
setTimeout(() => {
  listen('message', window, 'message');
  postMessage(0);
}, 100);
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  listen('port', port1, 'message');
  port1.start();
  port2.postMessage(0);
}, 200);
setTimeout(() => {
  listen('rejection', window, 'unhandledrejection');
  Promise.reject(new Error('rejected'));
}, 300);
setTimeout(() => {
  listen('hash', window, 'hashchange');
  location.hash = 'a';
}, 400);
