// Emitters and streams that are extended without `class`, and errors that people print.
const EventEmitter = require('events'); const util = require('util');
function Old() { EventEmitter.call(this); } util.inherits(Old, EventEmitter);
const { Readable, Writable } = require('stream');
function R() { Readable.call(this); } util.inherits(R, Readable); R.prototype._read = function () { this.push('x'); this.push(null); };
new R().on('data', (d) => console.log(d)).on('end', () => console.log('end'));
const e = new Old(); e.on('newListener', (n) => console.log('new', n)); e.once('a', () => { console.log('a'); e.emit('a'); }); e.prependListener('a', () => console.log('pre')); e.emit('a');
try { e.emit('error', 'boom'); } catch (x) { console.log(x.code, x.message); }
class J extends EventEmitter { constructor() { super(); this.x = 1; } } console.log(new J());
const fs = require('fs'); fs.readFile('nope.txt', (err) => { console.log(err.message, Object.keys(err)); console.log(JSON.stringify(err)); });
try { fs.readFile(__filename); } catch (x) { console.log(x.code); }
fs.promises.stat(__filename).then(() => {}); 
console.log({ a: { b: { c: { d: 1 } } }, f() {}, s: 'x', big: Array.from({ length: 30 }, (_, i) => i), m: new Map([[1, 2]]), e: [undefined] });
console.log('%s %o', 1n, [1], 'x', -0, () => {}); console.table([{ a: 1 }]);
