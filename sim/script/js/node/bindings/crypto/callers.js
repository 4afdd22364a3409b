// What the program called, which the library does not tell its bindings.
'use strict';

const { mayReadArgument } = binding('engine');

/** Most callbacks only time the pool. A key that nobody sees is not computed, and such bytes leave a search exact. */
const caller = { name: '', ignoresResult: false };

/**
 * Has those exports of a module say when they are running.
 * @param {Record<string, Function>} exported
 * @param {...string} names
 */
function noteCalls(exported, ...names) {
  for (const name of names.filter((key) => key in exported)) {
    const action = exported[name];
    const noting = function (/** @type {unknown[]} */ ...values) {
      const callback = values.find((value) => typeof value === 'function');
      const callsBackAtOnce = typeof values[0] === 'number' && values[0] < 1;
      const ignoresResult = typeof callback === 'function' && !callsBackAtOnce && !mayReadArgument(callback, 1);
      Object.assign(caller, { name, ignoresResult });
      try {
        return Reflect.apply(action, undefined, values);
      } finally {
        Object.assign(caller, { name: '', ignoresResult: false });
      }
    };
    exported[name] = Object.defineProperties(noting, { name: { value: name }, length: { value: action.length } });
  }
}

module.exports = { caller, noteCalls };
