// It takes for granted that two timers are set in the same instant.
'use strict';
const assert = require('assert');

const order = [];
setTimeout(() => order.push('slow'), 40);
setTimeout(() => order.push('quick'), 10);
process.on('exit', () => assert.deepStrictEqual(order, ['quick', 'slow']));
