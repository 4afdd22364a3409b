// The work whose time `costs.mjs` measures. Each row is a name, code that prepares, and the code that is timed.

const numbers = 'const a = Array.from({ length: 1e6 }, (_, i) => (i * 7919) % 1000003);';
const few = 'const a = Array.from({ length: 1e5 }, (_, i) => (i * 7919) % 100003);';
const records = "const a = Array.from({ length: 5e4 }, (_, i) => ({ id: i, name: 'user' + i, tags: ['x', 'y'] }));";
const words = "const a = Array.from({ length: 1e5 }, (_, i) => 'w' + ((i * 7919) % 100003));";
const text = "const s = 'the quick brown fox, and 12 dogs\\n'.repeat(6e4); s.indexOf('!');";
const typed = 'const t = new Float64Array(2e6).fill(1), u = new Float64Array(2e6).fill(2);';
const table = `${words} const o = {}; for (const w of a) o[w] = 1;`;
const bytes = "const b = Buffer.alloc(2e6, 'the quick brown fox, and 12 dogs');";
const noise = `const b = Buffer.alloc(3e5);
  for (let i = 0, x = 1; i < b.length; i++) b[i] = 97 + ((x = (x * 75) % 65537) % 16);`;
const scratch = "const fs = require('fs'), b = Buffer.alloc(2e7, 1);";
const times = (count, code) => `for (let i = 0; i < ${count}; i++) ${code};`;

export const language = [
  ['empty loop', '', 'for (let i = 0; i < 1e9; i++);'],
  ['fib(40)', 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));', 'fib(40)'],
  ['arithmetic', 'let x = 0;', times(3e6, 'x += Math.sqrt(i)')],
  ['JSON.parse of records', `${records} const s = JSON.stringify(a);`, 'JSON.parse(s)'],
  ['JSON.parse of numbers', `${numbers} const s = JSON.stringify(a);`, 'JSON.parse(s)'],
  ['JSON.parse of text', `${text} const j = JSON.stringify(s);`, 'JSON.parse(j)'],
  ['JSON.stringify of records', records, 'JSON.stringify(a)'],
  ['JSON.stringify of numbers', numbers, 'JSON.stringify(a)'],
  ['sort by a comparator', few, 'a.sort((x, y) => x - y)'],
  ['sort of numbers as text', few, 'a.sort()'],
  ['sort of strings', words, 'a.sort()'],
  ['sort of a typed array', `${numbers} const t = new Int32Array(a);`, 't.sort()'],
  ['fill', '', 'new Array(2e6).fill(0)'],
  ['push', 'const a = [];', times(2e6, 'a.push(i)')],
  ['slice', numbers, times(3, 'a.slice()')],
  ['spread', numbers, times(3, '[...a]')],
  ['concat', numbers, 'a.concat(a)'],
  ['map and filter', numbers, 'a.map((x) => x + 1).filter((x) => x % 2)'],
  ['for of', `${numbers} let n = 0;`, 'for (const x of a) n ^= x;'],
  ['Array.from', '', 'Array.from({ length: 5e5 }, (_, i) => i)'],
  ['indexOf', numbers, times(10, 'a.indexOf(-1)')],
  ['includes of strings', words, times(20, "a.includes('w-1234')")],
  ['reverse', numbers, times(20, 'a.reverse()')],
  ['shift', few, times(1000, 'a.shift()')],
  ['unshift', few, times(100, 'a.unshift(i)')],
  ['join', numbers, "a.join(',')"],
  ['split', text, "s.split(' ')"],
  ['repeat', '', "'abc'.repeat(5e6).indexOf('c')"],
  ['toUpperCase', text, times(3, 's.toUpperCase()')],
  ['encodeURIComponent', text, 'encodeURIComponent(s)'],
  ['search for a rare letter', text, times(10, "s.includes('zebra' + i)")],
  ['search for a common letter', text, times(5, "s.indexOf(' cat' + i)")],
  ['replace', text, "s.replace(/o/g, '0')"],
  ['match', text, 's.match(/\\w+/g)'],
  ['a pattern that is not there', text, '/\\d{3}x/.test(s)'],
  ['backtracking', '', "/^(a+)+$/.test('a'.repeat(22) + '!')"],
  ['Set of numbers', few, 'new Set(a)'],
  ['Map of strings', `${words} const m = new Map();`, 'for (const w of a) m.set(w, 1);'],
  ['a large Map', 'const m = new Map();', times(1e6, 'm.set(i, i)')],
  ['a small Map', 'const m = new Map([[1, 1], [2, 2]]); let n = 0;', times(1e6, 'n += m.get(1 + (i & 1))')],
  ['an object as a table', `${words} const o = {};`, 'for (const w of a) o[w] = 1;'],
  ['Object.keys of a table', table, 'Object.keys(o)'],
  ['copies of records', records, 'a.map((r) => ({ ...r }))'],
  ['structuredClone', records, 'structuredClone(a)'],
  ['typed fill', typed, times(10, 't.fill(i)')],
  ['typed set', typed, times(10, 't.set(u)')],
  ['typed slice', typed, times(3, 't.slice()')],
  ['typed indexOf', typed, times(10, 't.indexOf(3)')],
  ['BigInt factorial', 'let f = BigInt(1);', times(8000, 'f *= BigInt(i + 1)')],
  ['BigInt product', 'const x = BigInt(7) ** BigInt(3e4);', times(20, 'x * (x + BigInt(i))')],
  ['BigInt quotient', 'const x = BigInt(7) ** BigInt(3e4), y = x * x;', times(10, 'y / (x + BigInt(i))')],
  ['BigInt digits', 'const x = BigInt(7) ** BigInt(1e5);', 'String(x)'],
  ['errors', '', times(1e4, "new Error('x')")],
  ['eval', `${few} const s = a.slice(9e4).map((i) => 'function f' + i + '(x) { return x * 2 + 1; }').join('');`,
    'new Function(s)'],
  ['btoa', text, 'btoa(s)'],
  ['TextEncoder', `${text} const e = new TextEncoder();`, times(5, 'e.encode(s)')],
  ['first toLocaleTimeString', '', 'new Date(0).toLocaleTimeString()'],
  ['first toLocaleString', '', '(1234.5).toLocaleString()'],
  ['first localeCompare', '', "'a'.localeCompare('B')"],
  ['first Date text', '', 'String(new Date(0))'],
  ['later toLocaleTimeString', 'new Date(0).toLocaleTimeString();', times(2000, 'new Date(i).toLocaleTimeString()')],
  ['later toLocaleString', '(1).toLocaleString();', times(5000, '(i * 7).toLocaleString()')],
  ['sort by localeCompare', `${words} a.length = 3000; 'a'.localeCompare('B');`,
    'a.sort((x, y) => x.localeCompare(y))'],
];

export const library = [
  ['require of 200 small files', '', "require('./small/index.js')"],
  ['require of one large file', '', "require('./large.js')"],
  ['import of 200 small files', '', "await import('./small/index.mjs')"],
  ['sha256', `${bytes} const c = require('crypto');`, times(10, "c.createHash('sha256').update(b).digest()")],
  ['md5', `${bytes} const c = require('crypto');`, times(10, "c.createHash('md5').update(b).digest()")],
  ['small hashes', "const c = require('crypto');", times(3000, "c.createHash('sha1').update('a' + i).digest('hex')")],
  ['pbkdf2Sync', "const c = require('crypto');", "c.pbkdf2Sync('a', 'b', 5e4, 64, 'sha512')"],
  ['scryptSync', "const c = require('crypto');", "c.scryptSync('a', 'b', 64)"],
  ['randomBytes', "const c = require('crypto');", 'c.randomBytes(1e6)'],
  ['gzipSync of noise', `${noise} const z = require('zlib');`, 'z.gzipSync(b)'],
  ['gzipSync of repeats', `${bytes} const z = require('zlib');`, 'z.gzipSync(b)'],
  ['gunzipSync', `${bytes} const z = require('zlib'), g = z.gzipSync(b);`, 'z.gunzipSync(g)'],
  ['writeFileSync', scratch, "fs.writeFileSync('scratch', b)"],
  ['readFileSync', `${scratch} fs.writeFileSync('scratch', b);`, "fs.readFileSync('scratch')"],
  ['readFileSync of text', `${scratch} fs.writeFileSync('scratch', b);`, "fs.readFileSync('scratch', 'utf8')"],
  ['appendFileSync', `${scratch} fs.writeFileSync('scratch', '');`,
    times(1000, "fs.appendFileSync('scratch', 'a line')")],
  ['statSync', "const fs = require('fs');", times(1000, "fs.statSync('large.js')")],
  ['Buffer to base64', bytes, "b.toString('base64')"],
  ['Buffer to hex', bytes, "b.toString('hex')"],
  ['Buffer from base64', `${bytes} const s = b.toString('base64');`, "Buffer.from(s, 'base64')"],
  ['Buffer from text', text, times(5, 'Buffer.from(s)')],
  ['Buffer.concat', bytes, times(5, 'Buffer.concat([b, b])')],
  ['deepStrictEqual', `${records} const assert = require('assert'), c = JSON.parse(JSON.stringify(a));`,
    'assert.deepStrictEqual(a, c)'],
];

const failing = (code) => ["const assert = require('assert');", `try { ${code}; } catch (error) {}`];
const server = `const http = require('http'), server = http.createServer((_, response) => response.end('x'));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const get = (done) => http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, done);`;
const modules = `assert async_hooks child_process crypto dns events fs/promises http https net os perf_hooks readline
  stream stream/promises string_decoder node:test timers/promises tty url util v8 vm worker_threads zlib`;

export const firstUses = [
  ...modules.split(/\s+/).map((name) => [`require('${name}')`, '', `require('${name}')`]),
  ['failed assert.ok', ...failing('assert.ok(false)')],
  ['failed assert.ok with a message', ...failing("assert.ok(false, 'no')")],
  ['failed assert.strictEqual', ...failing('assert.strictEqual(1, 2)')],
  ['first deepStrictEqual', "const assert = require('assert');", 'assert.deepStrictEqual({ a: [1] }, { a: [1] })'],
  ['first listen', "const server = require('http').createServer();", "server.listen(0, '127.0.0.1')"],
  ['first http.get', server, 'get()'],
  ['first HTTP exchange', server, 'await new Promise(get)'],
  ['second HTTP exchange', `${server} await new Promise(get);`, 'await new Promise(get)'],
  ['first createHash', "const c = require('crypto');", "c.createHash('sha256').update('a').digest('hex')"],
  ['first randomUUID', "const c = require('crypto');", 'c.randomUUID()'],
  ['first gzipSync', "const z = require('zlib');", "z.gzipSync('a')"],
  ['global crypto', '', 'crypto.getRandomValues'],
  ['global performance', '', 'performance.timeOrigin'],
  ['first AbortController', '', 'new AbortController().abort()'],
  ['first structuredClone', '', 'structuredClone({})'],
  ['first URL', '', "new URL('http://a/b?c=d').searchParams"],
  ['first TextDecoder', '', 'new TextDecoder().decode(new Uint8Array(1))'],
  ['first inspect', "const util = require('util');", 'util.inspect({ a: [1], b: new Map() })'],
  ['first MessageChannel', '', 'new MessageChannel()'],
];

/** The files that the rows of `library` load, by path. */
export function files() {
  const body = (index) => `function Part${index}(source, limit) {
    var seen = [], self = this;
    this.next = function (value) { if (seen.length < limit) seen.push(value); else self.fail(new Error('full')); };
    this.fail = function (error) { source.forEach(function (each) { each.error(error, ${index}); }); };
  }\n`;
  const bodies = (count) => Array.from({ length: count }, (_, index) => body(index)).join('');
  const each = (make) => Array.from({ length: 200 }, (_, index) => make(index));
  return [
    ['large.js', bodies(3000)],
    ['small/index.js', each((index) => `require('./part${index}');`).join('\n')],
    ['small/index.mjs', each((index) => `import './part${index}.mjs';`).join('\n')],
    ...each((index) => [`small/part${index}.js`, `${bodies(4)}exports.Part = Part0;`]),
    ...each((index) => [`small/part${index}.mjs`, `${bodies(4)}export { Part0 };`]),
  ];
}
