// It takes for granted that a Worker's timer of 10 ms beats its parent's of 50.
'use strict';
const assert = require('assert');
const { Worker, isMainThread, parentPort } = require('worker_threads');

if (isMainThread) {
  const messages = [];
  new Worker(__filename).on('message', (message) => {
    messages.push(message);
    if (message === 'ready') setTimeout(() => assert.deepStrictEqual(messages, ['ready', 'done']), 50);
  });
} else {
  parentPort.postMessage('ready');
  setTimeout(() => parentPort.postMessage('done'), 10);
}
