// Seeded random socket programs. Each event is noted with its turn of the loop, and queues a tick and a promise.
// A line is the digest of one program's events; print `seen` in its place to compare them.
// needs: node >= 18
const net = require('net');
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
function plan(side) {
  const steps = [];
  for (let n = below(4); n > 0; n--)
    steps.push([
      pick('start', 'start', 'data', 'end', 'finish'),
      pick('now', 'now', 'tick', 'imm'),
      pick('write', 'write', 'end', 'endWith', 'destroy', 'pause', 'destroySoon'),
    ]);
  seen.push(`[${side} ${steps.map((s) => s.join('/')).join(' ')}]`);
  return (socket) => {
    const cb = (l) => (e) => mark(`${side} ${l}cb ${e ? e.code : ''}`);
    const acts = {
      write: () => socket.write('w', cb('w')),
      end: () => socket.end(),
      endWith: () => socket.end('e'),
      destroy: () => socket.destroy(),
      pause: () => socket.pause(),
      destroySoon: () => socket.destroySoon(),
    };
    socket.setNoDelay(true);
    for (const name of ['connect', 'data', 'end', 'finish', 'error', 'close'])
      socket.on(name, (v) => mark(`${side} ${name} ${v && v.code ? v.code + v.syscall : v === undefined ? '' : v}`));
    for (const [on, when, act] of steps) {
      const go = () => later[when](acts[act]);
      if (on !== 'start') socket.once(on, go);
      else if (side === 'c' && act !== 'write') socket.once('connect', go);
      else go();
    }
    return socket;
  };
}
process.on('uncaughtException', (e) => seen.push('uncaught ' + (e.code || e.message)));
const next = () => new Promise((r) => setImmediate(r));
(async () => {
  for (let seed = 1; seed <= 150; seed++) {
    state = seed * 7919;
    seen = [];
    const all = [];
    const s = plan('s'),
      c = plan('c'),
      half = below(4) === 0;
    seen.push(half);
    const server = net.createServer({ allowHalfOpen: half }, (x) => all.push(s(x)));
    await new Promise((r) => server.listen(0, '127.0.0.1', r));
    await next();
    turn = 0;
    setImmediate(() => all.push(c(net.connect(server.address().port, '127.0.0.1'))));
    for (; turn < 10; turn++) await next();
    console.log(`${seed} ${require('crypto').createHash('md5').update(seen.join()).digest('hex').slice(0, 6)}`);
    all.forEach((x) => x.destroy());
    server.close();
    await next();
    await next();
  }
})();
