// needs: node >= 20
const { EventEmitter, on } = require('events');
const fs = require('fs');
const { Readable, Writable } = require('stream');
let step = 0;
(function count() {
  if (++step < 10) queueMicrotask(count);
})();
const seen = [];
const note = (...values) => seen.push([step, ...values].join(' '));
process.on('exit', () => console.log(seen.join('\n')));

new Readable({ read() {} }).on('error', () => {})[Symbol.asyncDispose]().then(() => note('readable'));
new Writable().on('error', () => {})[Symbol.asyncDispose]().then(() => note('writable'));
fs.createReadStream(__filename, { signal: AbortSignal.abort() })
  .on('error', ({ code }) => note(code))
  .on('open', () => note('open'));
fs.promises.stat('a\0').catch(({ code }) => note(code));

const source = Object.assign(new EventEmitter(), { pause: () => note('pause'), resume: () => note('resume') });
const values = on(source, 'data', { close: ['end'], highWaterMark: 1 });
for (const name of ['data', 'data', 'end']) source.emit(name);
values.next();
values.next();
