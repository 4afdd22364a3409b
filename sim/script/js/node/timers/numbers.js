// The numbers of the timers that the program has converted to one.
'use strict';

const firstNumber = 2;

/** @type {Map<object, number>} */
const numbers = new Map();
/** @type {Map<string, object>} */
const timers = new Map();

/** @param {object} timer */
function numberOf(timer) {
  const number = numbers.get(timer) ?? firstNumber + numbers.size;
  numbers.set(timer, number);
  timers.set(String(number), timer);
  return number;
}

/** @param {number | string} number */
const timerNumbered = (number) => timers.get(String(number));

module.exports = { numberOf, timerNumbered };
