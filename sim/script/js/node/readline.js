'use strict';

const { callable } = require('./internal/callable');
const { Interface } = require('./internal/line_reader');
const { refusing } = require('./internal/refusing');

module.exports = {
  Interface: callable(Interface),
  createInterface: (/** @type {unknown[]} */ ...values) => new Interface(...values),
  ...refusing('readline', 'clearLine clearScreenDown cursorTo emitKeypressEvents moveCursor'),
  get promises() {
    return require('./readline/promises');
  },
};
