// Reads what a worker of AVA tells its runner. The tests of a file run side by side, so they share one scope.
'use strict';

const { isMainThread, parentPort, workerData } = require('worker_threads');
const { seedRandom } = require('./random.cjs');
const { enterTest, leaveTest, noteRunner, prepare, report } = require('./scopes.cjs');
const { fromRoot } = require('./sites.cjs');

/** @param {any} error As AVA serializes it. */
function errorOf({ message, originalError, formattedDetails, values, stack, source } = {}) {
  /** @type {{label: string, formatted: string}[]} */
  const parts = formattedDetails ?? values ?? [];
  const details = parts.map(({ label, formatted }) => `${label}\n${formatted}`);
  return {
    message: [message ?? originalError?.message, ...details].filter(Boolean).join('\n'),
    stack,
    site: source?.file && `${fromRoot(source.file)}:${source.line}`,
  };
}

function watchAva() {
  const channel = /** @type {any} */ (isMainThread ? process : parentPort);
  const method = isMainThread ? 'send' : 'postMessage';
  if (typeof channel?.[method] !== 'function') return;
  prepare();
  let file = workerData?.options?.file ?? '';
  let hasBegun = false;
  seedRandom(fromRoot(file));

  /** @param {{type?: string, title?: string, err?: unknown}} event */
  function follow({ type, title = '', err }) {
    if (type === 'ready-for-options') {
      channel.once('message', (/** @type {any} */ reply) => {
        file = reply.ava?.options?.file ?? '';
        seedRandom(fromRoot(file));
      });
    }
    if (type === 'selected-test' && !hasBegun) {
      hasBegun = true;
      noteRunner('AVA', true);
      enterTest(file, '');
    }
    if (type === 'test-passed') report(file, title, undefined);
    if (type === 'test-failed' || type === 'hook-failed') report(file, title, { error: errorOf(err) });
    if (type === 'worker-finished' && hasBegun) leaveTest();
  }

  const send = channel[method];
  channel[method] = (/** @type {any[]} */ ...values) => {
    follow(values[0]?.ava ?? {});
    return send.apply(channel, values);
  };
}

module.exports = { watchAva };
