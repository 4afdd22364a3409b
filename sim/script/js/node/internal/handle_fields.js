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

/**
 * @param {string} name "Timeout" or "Immediate".
 * @param {object} prototype It has accessors for the fields that are modelled, and gets them for the rest.
 */
function giveFields(name, prototype) {
  const [names, symbols] = fieldsOf[name].map((list) => wordsOf(list.trim()));
  const fields = {};
  for (const key of [...names, ...symbols.map((description) => Symbol(description))]) {
    const refuse = () => unsupported(`the field ${String(key)} of the ${name} object`);
    const { get = refuse, set = refuse } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    Object.defineProperty(fields, key, { get, set });
    if (typeof key === 'string') Object.defineProperty(prototype, key, { get, set, configurable: true });
  }
  binding('engine').deferFields(prototype, fields);
}

module.exports = { giveFields };
