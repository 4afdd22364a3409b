// The iterators of events, streams and readline, and a question.
// needs: node >= 18
const { Readable, compose, Duplex, PassThrough, pipeline } = require('stream'); const { on, once, EventEmitter } = require('events'); const readline = require('readline');
let n = 0; (function f() { if (++n < 200) queueMicrotask(f); })(); const log = (...v) => console.log(n, ...v);
(async () => {
  const e = new EventEmitter(); const it = on(e, 'x'); it.next().then(log); it.next().then(log); e.emit('x', 1); it.return().then(log);
  for await (const c of Readable.from([Promise.resolve(1), 2])) log(c);
  for await (const c of Readable.from('str')) log(c);
  log(await Readable.from([1, 2, 3]).map(async (x) => x * 2, { concurrency: 2 }).reduce((a, b) => a + b, 0));
  for await (const c of Readable.from(['a']).compose(async function* (s) { for await (const x of s) yield x + '!'; })) log(`${c}`);
  const input = new PassThrough(); const rl = require('readline/promises').createInterface({ input, output: process.stdout });
  setImmediate(() => input.end('yes\nlost\n')); log(await rl.question('ok? ')); await once(rl, 'close'); log('closed');
  for await (const l of readline.createInterface({ input: Readable.from(['a\nb', '\nc']) })) { log(l); process.nextTick(() => log('tick')); if (l === 'b') break; }
  log('end');
})();
