// node promise_programs.js FOLDER FIRST_SEED COUNT
// Writes random programs of promises, async functions and async generators, each with a recording of what this Node
// printed for it.
'use strict';

const fs = require('fs');
const path = require('path');

const major = parseInt(process.versions.node, 10);

function programFor(seed) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 8) % count;
  };
  const oneOf = (...makers) => makers[below(makers.length)]();
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  let labels = 0;
  const label = () => (labels += 1);
  const log = (value = '') => `log(${label()}, ${value});`;
  const watch = (promise) => `${promise}.then((v) => { ${log('v')} }, (e) => { ${log('e')} });`;

  const value = (depth) => oneOf(label, () => promise(depth), () => promise(depth), () => thenable(depth));
  const thenable = (depth) => `({ then(yes, no) { ${log()} ${below(4) ? 'yes' : 'no'}(${depth > 0 ? value(depth - 1) : label()}); } })`;
  const handler = (depth) => `(v) => { ${log('v')} ${oneOf(() => '', () => `return ${value(depth)};`, () => `throw ${label()};`)} }`;
  const combinator = () => ['all', 'race', 'allSettled', 'any'][below(major < 15 ? 2 : 4)];

  function promise(depth) {
    if (depth <= 0) return `Promise.${below(6) ? 'resolve' : 'reject'}(${label()})`;
    const inner = depth - 1;
    return oneOf(
      () => promise(0),
      () => `new Promise((yes) => yes(${value(inner)}))`,
      () => `${promise(inner)}.${['then', 'catch', 'finally'][below(3)]}(${handler(inner)})`,
      () => `Promise.${combinator()}([${some(2, () => value(inner))}])`,
      () => `(async () => { ${block(inner, {})} })()`,
      () => `(async () => { ${block(inner, {})} })()`,
      () => (major < 22 ? promise(0) : `Array.fromAsync(${below(5) ? iterable(inner) : `{ length: 2, 0: ${value(0)}, 1: ${value(0)} }`}${below(2) ? '' : `, ${handler(0)}`})`),
    );
  }

  function iterable(depth) {
    const result = (done) => oneOf(() => `{ value: ${value(0)}, done: ${done} }`, () => `${promise(0)}.then((value) => ({ value, done: ${done} }))`, () => (below(4) ? result(done) : label()));
    // V8's `Array.fromAsync` calls `return` for as long as that rejects, so each method gives in.
    const method = (name) => (below(3) ? `${name}(v) { ${log('v')} if ((this.calls = -~this.calls) > 3) return { done: true }; ${below(8) ? 'return' : 'throw'} ${result(below(4) > 0)}; },` : '');
    return oneOf(
      () => `[${some(3, () => value(0))}]`,
      () => `(function* () { try { ${some(3, () => `yield ${value(0)};`).join(' ')} } finally { ${log()} } })()`,
      () => `{ n: 0, [Symbol.asyncIterator]() { return this; }, ${method('return')} ${method('throw')} next() { return ${result('++this.n > 2')}; } }`,
      () => `{ n: 0, [Symbol.iterator]() { return this; }, ${method('return')} ${method('throw')} next() { return { value: ${value(0)}, done: ++this.n > 2 }; } }`,
      () => generator(depth),
      () => generator(depth),
      () => generator(depth),
    );
  }

  const generator = (depth) => `(async function* () { ${block(depth, { yields: true })} ${block(depth, { yields: true })} })()`;
  const block = (depth, place) => `\n${some(3, () => statement(depth, place)).join('\n')}\n`;

  function statement(depth, place) {
    const simple = [() => log(), () => log(`await ${value(depth)}`)];
    if (place.yields) simple.push(() => log(`yield ${value(0)}`), () => log(`yield ${label()}`));
    const leaves = ['return;', `return ${value(0)};`, `throw ${label()};`, ...(place.loop ? ['break;', 'break;', 'continue;', `continue ${place.loop};`] : [])];
    if (below(8) === 0) return leaves[below(leaves.length)];
    if (depth <= 0) return oneOf(...simple);
    const inner = depth - 1;
    const loop = `loop${label()}`;
    return oneOf(
      ...simple,
      () => `try { ${block(inner, place)} } catch (e) { ${log('e')} }`,
      () => `try { ${block(inner, place)} } finally { ${block(0, place)} }`,
      () => `${loop}: for await (const item of ${iterable(inner)}) { ${log('item')} ${block(inner, { ...place, loop: place.loop || loop })} }`,
      () => (place.yields ? log(`yield* ${iterable(inner)}`) : watch(promise(inner))),
    );
  }

  function requests() {
    const request = () => watch(`it.${oneOf(() => 'next', () => 'next', () => 'next', () => 'return', () => 'throw')}(${below(2) ? label() : value(0)})`);
    const steps = some(6, () => oneOf(request, request, () => `await it.next().catch((e) => { ${log('e')} });`));
    const delegating = () => `(async function* () { try { ${log(`yield* ${iterable(1)}`)} } catch (e) { ${log('e')} } ${block(1, { yields: true })} })()`;
    return `(async () => { const it = ${below(3) ? generator(2) : delegating()};\n${steps.join('\n')} })();`;
  }

  const parts = some(3, () => (below(2) ? requests() : watch(promise(3))));
  return `const show = (value) => JSON.stringify(value, (key, part) => (part instanceof Error ? part.name : part));
const log = (label, value) => console.log(label + ' ' + show(value));
process.on('unhandledRejection', (reason) => log('unhandled', reason));
(async () => { for (let tick = 1; tick <= 40; tick += 1) log('tick', await tick); })();
${parts.join('\n')}\n`;
}

async function record(folder, seed) {
  const text = programFor(seed);
  const stdout = [];
  new Function('console', text)({ log: (line) => stdout.push(line) });
  await new Promise(setImmediate);
  process.removeAllListeners('unhandledRejection');
  const observed = { [`node@${major}`]: { runs: 1, outcomes: [{ stdout, exit: 0, count: 1 }] } };
  fs.writeFileSync(path.join(folder, `${seed}.js`), text);
  fs.writeFileSync(path.join(folder, `${seed}.observed.json`), JSON.stringify({ program: `${seed}.js`, observed }));
}

(async ([folder, first, count]) => {
  process.on('rejectionHandled', () => {});
  for (let index = 0; index < Number(count); index += 1) await record(folder, Number(first) + index);
})(process.argv.slice(2));
