'use strict';

const { encode, encodingNamed, encodings } = require('../../library/bytes');
/** @type {Record<string, any>} */
const later = require('../buffer');

/** @param {Record<string, Function>} prototype */
function setupBufferJS(prototype) {
  for (const name of ['ascii', 'base64', 'latin1', 'hex', 'ucs2', 'utf8']) {
    Object.assign(prototype, { [`${name}Slice`]: later[`${name}Slice`], [`${name}Write`]: later[`${name}Write`] });
  }
}

module.exports = {
  ...later,
  encodeUtf8String: (/** @type {string} */ text) => encode(text, encodings.utf8),
  indexOfString: (bytes, text, offset, name, forward) =>
    later.indexOfString(bytes, text, offset, encodingNamed(name), forward),
  indexOfBuffer: (bytes, wanted, offset, name, forward) =>
    later.indexOfBuffer(bytes, wanted, offset, encodingNamed(name), forward),
  setupBufferJS,
};
