// The own fields of Node's Timeout and Immediate objects. A handle gets them only once a program asks for its own
// properties, since programs make timers by the million. Using one that the model lacks ends the run.
'use strict';

const { wordsOf } = require('../../shared/words');

const timeoutFields = '_idleTimeout _idlePrev _idleNext _idleStart _onTimeout _timerArgs _repeat _destroyed';
const frame = host.major >= 22 ? 'kAsyncContextFrame' : '';

const fieldsOf = {
  Timeout:
    host.major < 11
      ? [`_called ${timeoutFields}`, 'unrefed asyncId triggerId']
      : [timeoutFields, `refed kHasPrimitive asyncId triggerId ${frame}`],
  Immediate: ['_idleNext _idlePrev _onImmediate _argv _destroyed', `refed asyncId triggerId ${frame}`],
};

/** @type {Record<string, (string | symbol)[]>} */
const keysOf = {};
for (const [name, lists] of Object.entries(fieldsOf)) {
  const [names, symbols] = lists.map((list) => wordsOf(list.trim()));
  keysOf[name] = [...names, ...symbols.map((description) => Symbol(description))];
}

/** @type {(name: string, key: string | symbol) => never} */
const refuseField = (name, key) =>
  unsupported(`the field ${String(key)} of the ${name} object`, 'use only its methods, and make no copy of it');

/**
 * @param {string} name "Timeout" or "Immediate".
 * @param {object} handle Its prototype has accessors for the fields that have names.
 */
function giveFields(name, handle) {
  for (const key of keysOf[name].filter((each) => !Object.hasOwn(handle, each))) {
    const refuse = () => refuseField(name, key);
    const { get = refuse, set = refuse } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(handle), key) ?? {};
    Reflect.defineProperty(handle, key, { get, set, enumerable: true, configurable: true });
  }
}

module.exports = { giveFields, refuseField };
