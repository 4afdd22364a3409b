// The programs that the benchmark times. Each kind is written as a scenario and as the JavaScript that means the same.

/** A callback that queues itself again until it has run `count` times. */
export function chain(verb, count) {
  const call = { nextTick: 'process.nextTick' }[verb] ?? verb;
  const again = [{ add: 'n' }, { [verb]: { call: 'step' } }];
  return {
    json: { functions: { step: { if: ['n', '<', count], do: again, else: 'done' } }, main: { call: 'step' } },
    js: `let n = 0;\nfunction step() { if (n++ < ${count}) ${call}(step); else console.log('done'); }\nstep();\n`,
  };
}

/** The same chain of timers with a new closure for each, and as one interval. */
export function otherChains(count) {
  return {
    closures: { js: `(function step(n) {\n  if (n < ${count}) setTimeout(() => step(n + 1));\n})(0);\n` },
    interval: { js: `let n = 0;\nconst id = setInterval(() => { if (++n === ${count}) clearInterval(id); }, 1);\n` },
  };
}

export function awaits(count) {
  return {
    json: { main: { async: [{ repeat: count, do: { await: null } }, 'done'] } },
    js: `(async () => { for (let i = 0; i < ${count}; i++) await null; console.log('done'); })();\n`,
  };
}

/** Timers that are all pending at once, at about 10,000 different delays. */
export function pendingTimers(count) {
  const fire = [{ add: 'n' }, { if: ['n', '==', count], do: 'done' }];
  return {
    json: { main: { repeat: count, do: [{ add: 'd', by: 7919, modulo: 10007 }, { setTimeout: fire, delay: 'd' }] } },
    js: `let n = 0;\nfunction fire() { if (++n === ${count}) console.log('done'); }\n` +
      `for (let i = 0, d = 0; i < ${count}; i++) setTimeout(fire, d = (d + 7919) % 10007);\n`,
  };
}

/** Timers 20 ms apart that each print, and queue a microtask that prints: one order, however many there are. */
export function spacedTimers(count) {
  const steps = Array.from({ length: count }, (_, i) => ({ setTimeout: [`t${i}`, { then: `p${i}` }], delay: 20 * i }));
  return { json: { main: steps }, output: steps.map((_, i) => `t${i}\np${i}\n`).join('') };
}

/** So many async functions of `i` with one body, under `Promise.all`. */
export const atOnce = (count, body) => `const fs = require('fs'), { pipeline } = require('stream/promises');
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  Promise.all(Array.from({ length: ${count} }, async (_, i) => { ${body} })).then(() => console.log('all'));`;

/** `body` has `get(path)`, which asks a server in the same program. */
export const withServer = (body) => `const http = require('http'), { text } = require('stream/consumers');
  const server = http.createServer(({ url }, response) => response.end(url)).listen(0, '127.0.0.1', async () => {
    const get = (path) => new Promise((resolve) => http.get(\`http://127.0.0.1:\${server.address().port}/\${path}\`,
      (response) => resolve(text(response))));
    ${body}
    server.close();
  });`;

/** Small programs, by the module of Node's that each loads. */
export const libraryPuzzles = {
  fs: "require('fs').readFile(__filename, () => { setTimeout(console.log, 0, 't'); setImmediate(console.log, 'i'); });",
  http: `const http = require('http');
    const server = http.createServer((request, response) => response.end()).listen(0, '127.0.0.1', () =>
      http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) =>
        response.resume().on('end', () => server.close(() => console.log('closed')))));`,
  'node:test': "require('node:test')('sums', async () => require('node:assert').equal(await 1 + 1, 2));",
};

/** A seeded puzzle of `size` callbacks, of the kinds that interviews ask about. */
export function puzzle(seed, size) {
  let state = seed + 1;
  const draw = (count) => (state = (state * 48271) % 2147483647) % count;
  const kinds = [
    [(body) => ({ setTimeout: body }), (body) => `setTimeout(() => { ${body} }, 0);`],
    [(body) => ({ setTimeout: body, delay: 20 }), (body) => `setTimeout(() => { ${body} }, 20);`],
    [(body) => ({ setImmediate: body }), (body) => `setImmediate(() => { ${body} });`],
    [(body) => ({ nextTick: body }), (body) => `process.nextTick(() => { ${body} });`],
    [(body) => ({ then: body }), (body) => `Promise.resolve().then(() => { ${body} });`],
    [(body) => ({ async: [{ await: null }, ...body] }), (body) => `(async () => { await null; ${body} })();`],
  ];
  const nodes = [{ label: 'start', children: [] }];
  for (let i = 1; i <= size; i++) {
    const node = { label: `c${i}`, kind: kinds[draw(kinds.length)], children: [] };
    nodes[draw(2) === 0 ? 0 : draw(i)].children.push(node);
    nodes.push(node);
  }
  const json = (node) => [node.label, ...node.children.map((child) => child.kind[0](json(child)))];
  const js = (node) => [`console.log('${node.label}');`, ...node.children.map((child) => child.kind[1](js(child)))]
    .join('\n');
  return { json: { main: json(nodes[0]) }, js: `${js(nodes[0])}\n` };
}

/** A script as a test would run it under fake timers. */
export function underFakeTimers(js) {
  const options = { loopLimit: 1e9, toFake: ['setTimeout', 'setInterval', 'clearInterval'] };
  return `const clock = require('@sinonjs/fake-timers').install(${JSON.stringify(options)});\n${js}clock.runAll();\n`;
}
