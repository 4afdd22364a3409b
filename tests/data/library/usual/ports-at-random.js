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
process.on('uncaughtException', () => seen.push('uncaught'));
(async () => {
  for (let seed = 1; seed <= 200; seed++) {
    state = seed * 7919;
    seen = [];
    let left = 10,
      n = 0;
    const ports = [new MessageChannel(), new MessageChannel()].flatMap((c) => [c.port1, c.port2]);
    const adopt = (port) => ports[ports.push(port) - 1];
    const open = () => {
      const { port1, port2 } = new MessageChannel();
      adopt(port1).on('message', (v) => mark(`young ${typeof v}`));
      return adopt(port2);
    };
    const act = () => {
      if (left-- <= 0) return;
      const i = below(seed % 2 ? 2 : ports.length),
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
          ...(seed % 4 ? [] : ['open', 'open', 'send', 'throw']),
        ),
        when = pick('now', 'now', 'tick', 'imm');
      later[when](() => {
        seen.push(`[${turn} ${when} ${what} ${i}]`);
        const got = (v) => {
          if (v instanceof MessagePort) adopt(v).on('message', got);
          mark(`got${i} ${v instanceof MessagePort ? 'port' : v}`);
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
          open: () => p.once('message', () => open().postMessage(++n)).postMessage(++n),
          send() {
            const { port1, port2 } = new MessageChannel();
            adopt(port1).postMessage(++n);
            p.postMessage(port2, [port2]);
          },
          throw: () => p.once('message', () => JSON.parse('')),
          take: () => seen.push(typeof receiveMessageOnPort(p)?.message),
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
