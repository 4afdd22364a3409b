// The small modules on values that programs give them by mistake or in pieces.
// needs: node >= 18
const fs = require('fs');
const path = require('path');
const querystring = require('querystring');
const { StringDecoder } = require('string_decoder');
const { callbackify, deprecate, promisify } = require('util');
function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.message);
  }
}
process.on('warning', (warning) => console.log(warning.code));
attempt(() => fs.readFile(__filename));
attempt(() => fs.readFile(__filename, 'utf8'));
attempt(() => path.join('a', undefined));
attempt(() => path.format({ name: 'a', ext: 'txt' }));
attempt(() => [querystring.parse(null), querystring.stringify({ a: NaN, b: 1 }), querystring.unescape('%zz%20+')]);
attempt(() => new StringDecoder().write(new Uint8Array([97])));
attempt(() => callbackify(async function load() {}).name);
for (const old of [deprecate(() => {}, 'old', 'SHARED'), deprecate(() => {}, 'old', 'SHARED')]) old();
promisify(async () => {})();
process.stdout.write(Buffer.from([0xe2, 0x82]));
process.stdout.write('ac0a', 'hex');
