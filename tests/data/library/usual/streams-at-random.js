// Seeded random stream programs. Every event also queues a tick and a promise, to show its place.
// A line is the digest of one program's events; print `seen` in its place to compare them.
// needs: node >= 18
const { Readable, Writable, Transform, PassThrough, pipeline, finished } = require('stream');
const { createHash } = require('crypto');
let state;
let seen;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const pick = (...options) => options[below(options.length)];
function mark(text) {
  const list = seen;
  list.push(text);
  process.nextTick(() => list.push('t'));
  Promise.resolve().then(() => list.push('p'));
}
const later = {
  now: (f) => f(),
  tick: (f) => process.nextTick(f),
  promise: (f) => Promise.resolve().then(f),
  immediate: (f) => setImmediate(f),
};
function timing(label) {
  const name = pick('now', 'now', 'tick', 'promise', 'immediate');
  seen.push(`[${label} ${name}]`);
  return later[name];
}
function choose(options) {
  const name = pick(...Object.keys(options));
  seen.push(`[${name}]`);
  return options[name]();
}
function watch(label, stream, names) {
  for (const name of `${names} close error`.split(' '))
    stream.on(name, (error) =>
      mark(`${label}.${name}${error instanceof Error ? ` ${error.code || error.message}` : ''}`),
    );
  return stream;
}
function options() {
  const chosen = { objectMode: below(3) === 0, highWaterMark: pick(1, 2, 16, 16) };
  seen.push(`[${chosen.objectMode ? 'objects' : 'bytes'} ${chosen.highWaterMark}]`);
  if (below(8) === 0)
    chosen.construct = (
      (when) => (done) =>
        when(done, mark('construct'))
    )(timing('construct'));
  if (below(8) === 0)
    chosen.destroy = (
      (when) => (error, done) =>
        when(() => done(error), mark('destroy'))
    )(timing('destroy'));
  if (below(12) === 0) chosen.autoDestroy = !seen.push('[kept]');
  return chosen;
}
function source() {
  const items = ['a', 'b', 'c'].slice(0, below(4));
  const pulled = () => {
    const when = timing('read');
    const fails = below(8) === 0;
    return new Readable({
      ...options(),
      read() {
        mark('read');
        when(() =>
          fails && items.length === 0 ? this.destroy(new Error('source')) : this.push(items.shift() || null),
        );
      },
    });
  };
  const pushed = () => {
    const stream = new Readable({ ...options(), read() {} });
    timing('push')(() => [...items, null].forEach((item) => stream.push(item)));
    return stream;
  };
  const array = () => Readable.from(items);
  const generator = () =>
    Readable.from(
      (async function* () {
        for (const item of items) yield item;
      })(),
    );
  return watch('r', choose({ pulled, pushed, array, generator }), 'end pause resume');
}
function sink() {
  const when = timing('write');
  const failsOn = pick('b', '', '', '', '', '');
  const final = below(3) === 0 ? (done) => when(done, mark('final')) : undefined;
  const write = (chunk, encoding, done) =>
    when(() => done(`${chunk}` === failsOn ? new Error('sink') : null), mark(`write ${chunk}`));
  return watch('w', new Writable({ ...options(), write, final }), 'drain prefinish finish unpipe');
}
function middle() {
  const when = timing('transform');
  const transform = (chunk, encoding, done) => when(() => done(null, chunk), mark(`transform ${chunk}`));
  const flush = below(2) ? (done) => when(done, mark('flush')) : undefined;
  return watch(
    'm',
    below(2) ? new PassThrough(options()) : new Transform({ ...options(), transform, flush }),
    'end finish drain',
  );
}
const report = (label) => (error) => mark(`${label} ${error && (error.code || error.message)}`);
function writeTo(stream) {
  timing('writes')(() => {
    const corks = below(4) === 0;
    if (corks) stream.cork();
    for (const item of ['a', 'b', 'c'].slice(0, below(4)))
      seen.push(stream.write(item, below(2) ? report(item) : undefined));
    choose({
      end: () => stream.end(),
      endWith: () => stream.end('z', report('ended')),
      destroy: () => stream.destroy(),
      writeAfterEnd: () => stream.end().write('y', report('late')),
      endTwice: () => stream.end().end(report('again')),
      open: () => corks && stream.uncork(),
    });
  });
  return stream;
}
async function iterate(stream, stopsAt) {
  for await (const chunk of stream) {
    mark(`got ${chunk}`);
    if (`${chunk}` === stopsAt) break;
  }
}
function consume(stream) {
  const ways = {
    data: () => stream.on('data', (chunk) => mark(`data ${chunk}`)),
    pausing: () =>
      stream.on('data', (chunk) => setImmediate(() => stream.resume(), mark(`data ${chunk}`), stream.pause())),
    readable: () =>
      stream.on('readable', () => {
        mark('readable');
        for (let chunk; (chunk = stream.read()) !== null;) seen.push(`took ${chunk}`);
      }),
    pipe: () => stream.pipe(sink()),
    pipeThrough: () => stream.pipe(middle()).pipe(sink()),
    pipeline: () => pipeline(stream, sink(), report('pipeline')),
    pipelineThrough: () => pipeline(stream, middle(), sink(), report('pipeline')),
    decoded: () => stream.setEncoding('utf8').on('readable', () => mark(`read ${stream.read(2)}`)),
    twoSinks: () => [sink(), sink()].forEach((each) => stream.pipe(each)),
    unpiped: () => timing('unpipe')(() => stream.unpipe(), stream.pipe(sink())),
    destroyed: () => timing('destroy')(() => stream.destroy(below(2) ? new Error('stop') : undefined), consume(stream)),
    late: () => timing('consume')(() => consume(stream)),
    once: () => stream.once('data', (chunk) => mark(`once ${chunk}`)),
    finished: () => finished(stream.resume(), report('finished')),
  };
  Object.assign(ways, {
    iterate: () => iterate(stream, pick('b', '')).then(report('loop'), report('loop failed')),
    promised: () =>
      require('stream/promises')
        .pipeline(
          stream,
          async function* (chunks) {
            for await (const chunk of chunks) yield chunk;
          },
          sink(),
        )
        .then(report('piped'), report('pipe failed')),
    aborted: () => {
      const controller = new AbortController();
      require('stream/promises')
        .pipeline(stream, sink(), { signal: controller.signal })
        .then(report('piped'), report('pipe failed'));
      timing('abort')(() => controller.abort());
    },
    awaited: () => require('stream/promises').finished(stream.resume()).then(report('done'), report('failed')),
    text: () =>
      require('stream/consumers')
        .text(stream)
        .then((all) => mark(`text ${all}`), report('text')),
    toFunction: () => pipeline(stream, (chunks) => iterate(chunks, pick('b', '')), report('pipeline')),
    filtered: () =>
      stream
        .filter(async () => true)
        .take(2)
        .forEach((chunk) => mark(`each ${chunk}`))
        .then(report('done'), report('failed')),
    toArray: () =>
      stream
        .map((chunk) => chunk)
        .toArray()
        .then((all) => mark(`all ${all}`), report('toArray')),
  });
  choose(ways);
}
process.on('uncaughtException', (error) => seen.push(`uncaught ${error.code || error.name}`));
const turn = () => new Promise((resolve) => setImmediate(resolve));
(async () => {
  for (let seed = 1; seed <= 200; seed++) {
    state = seed * 7919;
    seen = [];
    setImmediate(() =>
      choose({
        read: () => consume(source()),
        read2: () => consume(source()),
        fromIterable: () =>
          pipeline(
            below(2)
              ? ['a', 'b']
              : async function* () {
                  yield 'a';
                  yield 'b';
                },
            sink(),
            report('pipeline'),
          ),
        write: () => finished(writeTo(sink()), report('finished')),
        both: () => consume(writeTo(middle())),
      }),
    );
    for (let left = 14; left > 0; left--) await turn();
    console.log(`${seed} ${createHash('md5').update(seen.join()).digest('hex').slice(0, 6)}`);
  }
})();
