// Seeded random MessagePort programs. Each event is noted with its turn of the loop, and queues a tick and a promise.
// A line is the digest of one program's events; print `seen` in its place to compare them.
// needs: node >= 18
const { receiveMessageOnPort } = require('worker_threads');
let state,
  seen,
  turn = 0;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const pick = (...options) => options[below(options.length)];
const mark = (text) => {
  const list = seen;
  list.push(`${turn}:${text}`);
  process.nextTick(() => list.push('t'));
  Promise.resolve().then(() => list.push('p'));
};
const later = { now: (f) => f(), tick: (f) => process.nextTick(f), imm: (f) => setImmediate(f) };
const next = () => new Promise((r) => setImmediate(r));
(async () => {
  for (let seed = 1; seed <= 200; seed++) {
    state = seed * 7919;
    seen = [];
    let left = 10,
      n = 0;
    const ports = [new MessageChannel(), new MessageChannel()].flatMap((c) => [c.port1, c.port2]);
    const act = () => {
      if (left-- <= 0) return;
      const i = below(seed % 2 ? 2 : 4),
        p = ports[i],
        what = pick(
          'post',
          'post',
          'post',
          'post',
          'on',
          'once',
          'handler',
          'handler',
          'unset',
          'close',
          'take',
          'start',
        ),
        when = pick('now', 'now', 'tick', 'imm');
      later[when](() => {
        seen.push(`[${turn} ${when} ${what} ${i}]`);
        const got = (v) => {
          mark(`got${i} ${v}`);
          act();
        };
        ({
          post: () => p.postMessage(++n),
          on: () => p.on('message', got),
          once: () => p.once('message', got),
          handler: () => (p.onmessage = (e) => got(e.data)),
          unset: () => (p.onmessage = null),
          close: () => p.close(),
          start: () => p.start(),
          take: () => seen.push(JSON.stringify(receiveMessageOnPort(p))),
        })[what]();
      });
    };
    ports.forEach((p, i) => p.on('close', () => mark(`close${i}`)));
    await next();
    turn = 0;
    for (let k = 0; k < 6; k++) act();
    for (; turn < 9; turn++) await next();
    console.log(`${seed} ${require('crypto').createHash('md5').update(seen.join()).digest('hex').slice(0, 6)}`);
    left = 0;
    ports.forEach((p) => p.close());
    await next();
    await next();
    await next();
  }
})();
