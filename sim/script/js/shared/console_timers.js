// `console.time` and its like. A duration stays lazy.
'use strict';

const engine = binding('engine');

/**
 * @param {(...values: unknown[]) => void} log
 * @param {(message: string) => void} warn
 * @param {(milliseconds: number) => string} formatSpan
 */
function consoleTimers(log, warn, formatSpan) {
  /** @type {Map<string, number>} */
  const startTimes = new Map();

  /** @type {(api: string, label: string, values: unknown[]) => void} */
  function logSpan(api, label, values) {
    const start = startTimes.get(label);
    if (start === undefined) warn(`No such label '${label}' for ${api}()`);
    else log('%s: %s', label, engine.lazily(formatSpan, engine.now(api) - start), ...values);
  }

  return {
    time(label = 'default') {
      if (startTimes.has(`${label}`)) warn(`Label '${label}' already exists for console.time()`);
      else startTimes.set(`${label}`, engine.now('console.time'));
    },

    timeLog(label = 'default', /** @type {unknown[]} */ ...values) {
      logSpan('console.timeLog', `${label}`, values);
    },

    timeEnd(label = 'default') {
      logSpan('console.timeEnd', `${label}`, []);
      startTimes.delete(`${label}`);
    },
  };
}

module.exports = { consoleTimers };
