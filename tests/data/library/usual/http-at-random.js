// Seeded random HTTP programs. Each event is noted with its turn of the loop, and queues a tick and a promise.
// A line is the digest of one program's events; print `seen` in its place to compare them.
// needs: node >= 18
const http = require('http');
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
const later = {
  now: (f) => f(),
  tick: (f) => process.nextTick(f),
  p: (f) => Promise.resolve().then(f),
  imm: (f) => setImmediate(f),
};
const watch = (l, e, names) => {
  for (const n of names.split(' ')) e.on(n, (v) => mark(`${l}.${n} ${v && v.code ? v.code : n === 'data' ? v : ''}`));
  return e;
};
function sender(l) {
  const steps = [];
  for (let n = below(3); n > 0; n--)
    steps.push([pick('now', 'now', 'tick', 'p', 'imm'), pick('write', 'write', 'flush')]);
  steps.push([pick('now', 'now', 'tick', 'imm'), pick('end', 'end', 'endWith', 'endWith', 'endWith', 'destroy')]);
  seen.push(`[${l} ${steps.map((s) => s.join('/')).join(' ')}]`);
  return (m) => {
    const cb = (x) => (e) => mark(`${l} ${x}cb ${e ? e.code : e}`);
    const acts = {
      write: () => m.write('w', cb('w')),
      flush: () => m.flushHeaders(),
      end: () => m.end(cb('e')),
      endWith: () => m.end('e'),
      destroy: () => m.destroy(),
    };
    const go = (i) =>
      i < steps.length &&
      later[steps[i][0]](() => {
        acts[steps[i][1]]();
        go(i + 1);
      });
    go(0);
  };
}
function reader(l) {
  const how = pick('data', 'data', 'none', 'iter', 'late', 'destroy');
  seen.push(`[${l} ${how}]`);
  return (m) => {
    watch(l, m, 'end aborted error close');
    if (how === 'data') watch(l, m, 'data');
    if (how === 'late') setImmediate(() => watch(l, m, 'data'));
    if (how === 'destroy') m.once('data', () => m.destroy());
    if (how === 'iter')
      (async () => {
        for await (const c of m) mark(`${l} got ${c}`);
        mark(`${l} done`);
      })().catch((e) => mark(`${l} threw ${e.code}`));
  };
}
process.on('uncaughtException', (e) => seen.push('uncaught ' + (e.code || e.message)));
const next = () => new Promise((r) => setImmediate(r));
(async () => {
  for (let seed = 1; seed <= 100; seed++) {
    state = seed * 7919;
    seen = [];
    const all = [];
    const cs = sender('creq'),
      sr = reader('sreq'),
      ss = sender('sres'),
      cr = reader('cres'),
      keep = below(2) === 0;
    seen.push(keep);
    const server = http
      .createServer((q, s) => {
        mark('request');
        sr(q);
        ss(watch('sres', s, 'finish error close'));
      })
      .on('connection', (x) => all.push(watch('ssock', x, 'close')));
    await new Promise((r) => server.listen(0, '127.0.0.1', r));
    await next();
    const agent = new http.Agent({ keepAlive: keep });
    turn = 0;
    setImmediate(() =>
      cs(
        watch(
          'creq',
          http.request({ port: server.address().port, host: '127.0.0.1', method: 'POST', agent }, (r) => {
            mark('response');
            cr(r);
          }),
          'socket finish error close',
        ),
      ),
    );
    for (; turn < 13; turn++) await next();
    console.log(`${seed} ${require('crypto').createHash('md5').update(seen.join()).digest('hex').slice(0, 6)}`);
    all.forEach((x) => x.destroy());
    agent.destroy();
    server.close();
    await next();
    await next();
    await next();
  }
})();
