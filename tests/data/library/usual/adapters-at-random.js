// Seeded random programs of what joins streams to promises: operators, compose, iterators, consumers and readline.
// A line is the digest of one program's events; print `seen` in its place to compare them.
// needs: node >= 18
const { Duplex, PassThrough, Readable, Transform, Writable, addAbortSignal, compose, promises } = require('stream');
const consumers = require('stream/consumers');
const { on, once } = require('events');
const { createInterface } = require('readline');
const { createHash } = require('crypto');
let state;
let seen;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
function mark(text) {
  const list = seen;
  list.push(text);
  process.nextTick(() => list.push('t'));
  Promise.resolve().then(() => list.push('p'));
}
function choose(options) {
  const names = Object.keys(options);
  const name = names[below(names.length)];
  seen.push(`[${name}]`);
  return options[name]();
}
const turn = () => new Promise((resolve) => setImmediate(resolve));
const wait = () =>
  choose({
    sync: () => (value) => value,
    micro: () => async (value) => value,
    turn: () => (value) => turn().then(() => value),
  });
const textOf = (value) => (value instanceof Error ? value.code || value.message : `${value}`);
const settled = (promise) =>
  promise.then(
    (value) => mark(`gave ${textOf(value)}`),
    (error) => mark(`failed ${textOf(error)}`),
  );
function watch(label, stream) {
  for (const name of ['end', 'close', 'error']) stream.on(name, (error) => mark(`${label}.${name} ${textOf(error)}`));
  return stream;
}
function step(label, result = (item) => item) {
  const pace = wait();
  const failsOn = below(8) === 0 ? 'b\n' : '';
  return (item) => {
    mark(`${label} ${item}`);
    if (`${item}` === failsOn) throw new Error(label);
    return pace(result(item));
  };
}
function source() {
  const items = ['a\n', 'b\n', 'c\n'].slice(0, 1 + below(3));
  const ways = {
    array: () => Readable.from(items),
    string: () => Readable.from(items.join('')),
    promises: () => Readable.from(items.map((item) => Promise.resolve(item))),
    generator() {
      const make = step('make');
      return Readable.from(
        (async function* () {
          try {
            for (const item of items) yield make(item);
          } finally {
            mark('finally');
          }
        })(),
      );
    },
    written() {
      const stream = new PassThrough({ objectMode: true });
      const write = () => stream.destroyed || (items.length ? stream.write(items.shift(), () => setImmediate(write)) : stream.end());
      setImmediate(write);
      return stream;
    },
  };
  return watch('source', choose(ways));
}
function mapping() {
  const map = step('generate');
  return async function* (items) {
    for await (const item of items) yield map(item);
  };
}
const transform = () => new Transform({ objectMode: true, transform: (item, _, done) => done(null, item, mark('transform')) });
function operate(stream) {
  const ways = {
    map: () => stream.map(step('map')),
    mapTwo: () => stream.map(step('map'), { concurrency: 2 }),
    filter: () => stream.filter(step('filter', (item) => `${item}` !== 'a\n')),
    flatMap: () => stream.flatMap(step('flatMap', (item) => [item, item])),
    drop: () => stream.drop(1),
    take: () => stream.take(1 + below(2)),
    composeMethod: () => stream.compose(mapping()),
    compose: () => compose(stream, transform()),
    composeTwo: () => stream.pipe(compose(transform(), mapping())),
    duplexFrom: () => stream.pipe(Duplex.from(mapping())),
    wrap: () => new Readable({ objectMode: true }).wrap(stream),
    aborted() {
      const controller = new AbortController();
      setImmediate(() => controller.abort());
      return addAbortSignal(controller.signal, stream);
    },
  };
  return watch('result', choose(ways));
}
async function iterate(items) {
  const [use, stops] = [step('got'), below(4) === 0];
  for await (const item of items) if ((await use(item)) && stops) break;
}
function consume(stream) {
  choose({
    data: () => stream.on('data', (item) => mark(`data ${item}`)),
    toArray: () => settled(stream.toArray()),
    forEach: () => settled(stream.forEach(step('each'))),
    reduce: () => settled(stream.reduce(step('reduce'), '')),
    some: () => settled(stream.some(step('some', (item) => `${item}` === 'b\n'))),
    find: () => settled(stream.find(step('find'))),
    every: () => settled(stream.every(step('every'))),
    iterate: () => settled(iterate(stream)),
    keep: () => settled(iterate(stream.iterator({ destroyOnReturn: false }))),
    text: () => settled(consumers.text(stream)),
    once: () => settled(once(stream, 'data')),
    on: () => settled(iterate(on(stream, 'data', { close: ['end'] }))),
    lines: () => settled(iterate(createInterface({ input: stream }))),
    finished: () => settled(promises.finished(stream.resume(), { cleanup: true })),
    pipeline: () => settled(promises.pipeline(stream, mapping(), iterate)),
    sink: () => settled(promises.pipeline(stream, new Writable({ objectMode: true, write: (item, _, done) => done(mark('write')) }))),
  });
}
process.on('uncaughtException', (error) => seen.push(`uncaught ${textOf(error)}`));
(async () => {
  for (let seed = 1; seed <= 200; seed++) {
    state = seed * 7919;
    seen = [];
    setImmediate(() => consume(below(3) === 0 ? source() : operate(source())));
    for (let left = 24; left > 0; left--) await turn();
    console.log(`${seed} ${createHash('md5').update(seen.join()).digest('hex').slice(0, 6)}`);
  }
})();
