// @globals atob btoa
'use strict';

const { transcode } = require('../shared/work');

const { fromBase64 } = /** @type {any} */ (Uint8Array);
const { toBase64 } = /** @type {any} */ (Uint8Array.prototype);

const invalidCharacter = () => require('./errors').domError('Invalid character', 'InvalidCharacterError');
const missingArgument = () => new TypeError('1 argument required, but only 0 present.');

/** @param {unknown} data */
function btoa(data) {
  if (arguments.length === 0) throw missingArgument();
  const text = `${data}`;
  if (/[\u0100-\uffff]/.test(text)) throw invalidCharacter();
  return transcode(text.length, () => toBase64.call(Uint8Array.from(text, (character) => character.charCodeAt(0))));
}

/**
 * https://infra.spec.whatwg.org/#forgiving-base64-decode
 * @param {unknown} data
 */
function atob(data) {
  if (arguments.length === 0) throw missingArgument();
  const spaceless = `${data}`.replace(/[\t\n\f\r ]/g, '');
  const digits = spaceless.length % 4 === 0 ? spaceless.replace(/==?$/, '') : spaceless;
  if (digits.length % 4 === 1 || /[^A-Za-z0-9+/]/.test(digits)) throw invalidCharacter();
  return transcode(digits.length, () => Array.from(fromBase64(digits), (byte) => String.fromCharCode(byte)).join(''));
}

module.exports = { atob, btoa };
