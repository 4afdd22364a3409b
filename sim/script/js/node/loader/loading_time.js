// What loading one of the program's files takes. It goes by the code, so that a comment or a name changes no order.
'use strict';

const work = binding('work');

/** The usual milliseconds to find, read and wrap a file. */
const fileMs = { commonjs: 0.35, json: 0.15, module: 0.5 };
const msPerByteOfCode = 5e-5;
/** Comments and literals are scanned too, which shows only in a huge file. */
const msPerMebibyte = 4;

/**
 * @param {string} file
 * @param {keyof typeof fileMs} format
 * @param {number} codeSize In bytes of bytecode.
 */
function chargeLoading(file, format, codeSize) {
  if (!work.isUnderWay()) return;
  const mebibytes = Math.floor(require('./sources').sizeOf(file) / 2 ** 20);
  require('../../shared/work').block(fileMs[format] + codeSize * msPerByteOfCode + mebibytes * msPerMebibyte);
}

module.exports = { chargeLoading };
