'use strict';

const { StringDecoder } = require('string_decoder');
const { bytesOf } = require('./internal/bytes');

const { write } = StringDecoder.prototype;

/** @param {unknown} chunk The package takes only a Buffer, and Node any view. */
StringDecoder.prototype.write = function (chunk) {
  return typeof chunk === 'string' ? chunk : write.call(this, bytesOf(chunk, 'buf'));
};

module.exports = { StringDecoder };
