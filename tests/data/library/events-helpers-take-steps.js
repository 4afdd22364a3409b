// `once`, `on`, captured rejections and EventTarget's errors, each counted in microtasks.
// needs: node >= 18
const events = require('events');
let generation = 0;
(function count() {
  if (++generation < 30) queueMicrotask(count);
})();
const log = (...values) => console.log(generation, ...values);
const emitter = new events.EventEmitter({ captureRejections: true });
const controller = new AbortController();
events.once(emitter, 'a').then((values) => log('once', values));
events.once(emitter, 'never', controller).catch((error) => log('once', error.name));
events.once(emitter, 'never', { signal: AbortSignal.abort() }).catch((error) => log('already', error.name));
(async () => {
  for await (const [value] of events.on(emitter, 'a', controller)) log('on', value);
})().catch((error) => log('on', error.name));
emitter.on('a', async (value) => assertOdd(value)).on('error', (error) => log('captured', error.message));
function assertOdd(value) {
  if (value % 2 === 0) throw new Error('even');
}
emitter.emit('a', 1);
emitter.emit('a', 2);
controller.abort();
const target = new EventTarget();
process.on('uncaughtException', (error) => log('uncaught', error.message));
target.addEventListener('go', () => assertOdd(0));
target.addEventListener('go', async () => assertOdd(0));
target.addEventListener('go', { handleEvent: (event) => log('handled', event.detail, event.target === target) }, { once: true });
log(target.dispatchEvent(new Event('go')));
events.once(controller.signal, 'abort').then(() => log('too late'));
require('util').aborted(controller.signal, {}).then(() => log('aborted'));
const any = AbortSignal.any([controller.signal]);
log(any.aborted, any.reason.name, any.reason instanceof DOMException, any.reason.code);
process.on('warning', (warning) => log(warning.name, warning.count));
for (let count = 0; count < 11; count++) emitter.on('many', () => {});
