// Node's own abort listeners cannot be stopped, an event looks ended to its second listener, and leaks warn.
// needs: node >= 20
const { once, EventEmitter } = require('events');
const { setTimeout: sleep } = require('timers/promises');
process.on('warning', (warning) => console.log(warning.message));
const controller = new AbortController();
const { signal } = controller;
const either = AbortSignal.any([signal]);
signal.addEventListener('abort', (event) => console.log(event.eventPhase, either.aborted));
signal.addEventListener('abort', (event) => {
  console.log(event.eventPhase, event.currentTarget);
  event.stopImmediatePropagation();
});
signal.addEventListener('abort', () => console.log('stopped'));
sleep(1000, null, { signal }).catch((error) => console.log('sleep', error.name));
once(new EventEmitter(), 'never', { signal }).catch((error) => console.log('once', error.name));
controller.abort();
const target = new EventTarget();
for (let count = 0; count < 11; count++) target.addEventListener('leak', () => {});
