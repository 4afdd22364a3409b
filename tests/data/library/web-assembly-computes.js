// needs: node >= 18
// Each numeric instruction on the values at its edges, and then a module with blocks, calls, a table and a memory.
const codes = { i: 0x7f, I: 0x7e, f: 0x7d, F: 0x7c };
const sized = (bytes) => [...(bytes.length < 128 ? [bytes.length] : [(bytes.length & 127) | 128, bytes.length >> 7]), ...bytes];
const list = (items) => [items.length, ...items.flat()];
const name = (text) => sized([...Buffer.from(text)]);
const type = (text) => [0x60, ...text.split('>').flatMap((part) => list([...part].map((letter) => codes[letter])))];
const body = (locals, code) => sized([...list(locals), ...code, 0x0b]);
const moduleOf = (sections) => new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0,
  ...Object.entries(sections).flatMap(([id, items]) => [Number(id), ...sized(list(items))])]));
const expand = (words) => words.split(/\s+/).flatMap((word) => Array(parseInt(word, 10) || 1).fill(word.replace(/^\d+\*/, '')));
const digest = (data) => require('crypto').createHash('md5').update(data).digest('hex').slice(0, 4);
const attempt = (action) => {
  try {
    const result = action();
    return Object.is(result, -0) ? '-0' : `${result}`;
  } catch (error) {
    return error.name;
  }
};

const floats = [0, -0, 0.5, -0.5, -0.9, 1.5, 2.5, -3.5, 0.1, 2 ** 31, -(2 ** 31), 2 ** 32, 2 ** 63, -(2 ** 63), 2 ** 64, Infinity];
const samples = {
  i: [0, 1, -1, 7, 33, 128, -300, 2 ** 31 - 1, -(2 ** 31)],
  I: [0n, 1n, -1n, 65n, 40000n, -(2n ** 31n), 2n ** 53n + 2n ** 29n + 1n, -(2n ** 53n + 2n ** 29n + 1n), 2n ** 63n - 1n, -(2n ** 63n)],
  f: floats,
  F: [...floats, NaN],
};
const signatures = expand(`i>i 10*ii>i I>i 10*II>i 6*ff>i 6*FF>i 3*i>i 15*ii>i 3*I>I 15*II>I 7*f>f 7*ff>f 7*F>F 7*FF>F I>i 2*f>i 2*F>i
  2*i>I 2*f>I 2*F>I 2*i>f 2*I>f F>f 2*i>F 2*I>F f>F f>i F>I i>f I>F 2*i>i 3*I>I 2*f>i 2*F>i 2*f>I 2*F>I`);
console.log(signatures.map((signature, index) => {
  const operands = [...signature.split('>')[0]];
  const code = [...operands.flatMap((_, local) => [0x20, local]), ...(index < 128 ? [0x45 + index] : [0xfc, index - 128])];
  const { run } = new WebAssembly.Instance(moduleOf({ 1: [type(signature)], 3: [0], 7: [[...name('run'), 0, 0]], 10: [body([], code)] })).exports;
  const [lefts, rights = [0]] = operands.map((letter) => samples[letter]);
  const results = lefts.flatMap((left) => rights.map((right) => attempt(() => run(left, right))));
  return digest(results.join());
}).join(' '));

// Each vector instruction takes its operands from memory, and leaves its result there. "#" is the index of a lane.
const vectorRuns = { 13: 'vv*>v', 14: 'vv>v', 15: '3*i>v I>v', 21: 'v#>i v#>i vi#>v v#>i v#>i vi#>v v#>i vi#>v v#>I vI#>v',
  35: '30*vv>v', 77: 'v>v 4*vv>v vvv>v v>i', 118: '4*vv>v', 149: '5*vv>v', 181: '5*vv>v', 213: 'vv>v' };
for (const group of [0, 32, 64, 96]) Object.assign(vectorRuns, { [99 + group]: '2*v>i', [107 + group]: '3*vi>v vv>v', [113 + group]: 'vv>v' });
const [loads, stores] = [{ v: [0xfd, 0], i: [0x28], I: [0x29] }, { v: [0xfd, 11], i: [0x36], I: [0x37] }];
const bytes = Array.from({ length: 48 }, (_, index) => [0, 255, 128, 7, 127, 200, 7][(index * index + (index >> 3)) % 7]);
console.log(Object.entries(vectorRuns).flatMap(([first, run]) => expand(run).map((signature, index) => {
  const [operands, result] = signature.split('>');
  const number = Number(first) + index;
  const code = [0x41, 0, ...[...operands].flatMap((kind, place) => (loads[kind] ? [0x41, place * 16, ...loads[kind], 0, 0] : [])),
    0xfd, (number & 127) | 128, number >> 7, ...(operands.endsWith('#') ? [1] : []),
    ...(operands.endsWith('*') ? bytes.slice(0, 16).map((byte) => byte % 32) : []), ...stores[result], 0, 0];
  const { run, memory } = new WebAssembly.Instance(moduleOf({ 1: [type('>')], 3: [0], 5: [[0, 1]],
    7: [[...name('run'), 0, 0], [...name('memory'), 2, 0]], 10: [body([], code)], 11: [[0, 0x41, 0, 0x0b, ...sized(bytes)]] })).exports;
  run();
  return digest(Buffer.from(memory.buffer, 0, 16));
})).join(' '));

const functions = {
  sum: [0, [[1, codes.i]], [0x03, 0x40, 0x20, 1, 0x20, 0, 0x6a, 0x21, 1, 0x20, 0, 0x41, 1, 0x6b, 0x22, 0, 0x0d, 0, 0x0b, 0x20, 1]],
  pick: [0, [], [0x02, codes.i, 0x41, 9, 0x02, codes.i, 0x41, 5, 0x20, 0, 0x0e, 2, 0, 1, 2, 0x0b, 0x6a, 0x0b, 0x41, 2, 0x6c]],
  either: [0, [], [0x20, 0, 0x04, codes.i, 0x20, 0, 0x10, 0, 0x05, 0x00, 0x6a, 0x0b]],
  through: [0, [], [0x41, 4, 0x20, 0, 0x11, 0, 0]],
  load: [0, [], [0x20, 0, 0x2e, 0, 1]],
  store: [0, [], [0x20, 0, 0x42, 0x7e, 0x3d, 0, 0, 0x41, 8, 0x20, 0, 0x41, 2, 0xfc, 10, 0, 0, 0x41, 8, 0x28, 0, 0]],
  grow: [0, [], [0x20, 0, 0x40, 0, 0x24, 0, 0x3f, 0]],
  both: [1, [], [0x42, 3, 0x41, 1, 0x41, 2, 0x20, 0, 0x1b]],
};
const whole = moduleOf({
  1: [type('i>i'), type('i>Ii')],
  2: [[...name('host'), ...name('twice'), 0, 0]],
  3: Object.values(functions).map(([index]) => index),
  4: [[0x70, 0, 4]],
  5: [[1, 1, 2]],
  6: [[codes.i, 1, 0x41, 0, 0x0b]],
  7: [...Object.keys(functions).map((key, index) => [...name(key), 0, index + 1]), [...name('memory'), 2, 0], [...name('last'), 3, 0]],
  9: [[0, 0x41, 0, 0x0b, ...list([0, 1, 8])]],
  10: Object.values(functions).map(([, locals, code]) => body(locals, code)),
  11: [[0, 0x41, 1, 0x0b, ...sized([1, 255, 3])]],
});
console.log(attempt(() => new WebAssembly.Instance(whole, { host: {} })), attempt(() => new WebAssembly.Module(new Uint8Array(8))));
const { exports: own } = new WebAssembly.Instance(whole, { host: { twice: (value) => `${value * 2}` } });
const { buffer } = own.memory;
for (const key of Object.keys(functions)) {
  console.log(key, [0, 1, 2, 3, 65535].filter((value) => value || key !== 'sum').map((value) => attempt(() => own[key](value))).join(' '));
}
console.log(buffer.byteLength, own.memory.buffer.byteLength, own.last.value, WebAssembly.Module.imports(whole));
