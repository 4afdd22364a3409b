// tickwise: host node@24
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import through2 from 'through2';
let total = 0;
const count = through2.obj(function (word, _, next) { total += word.length; setTimeout(next, 2, null, `${word}\n`); }, function (done) { this.push(`total ${total}\n`); done(); });
const upper = through2((chunk, _, next) => next(null, chunk.toString().toUpperCase()));
upper.on('finish', () => console.log('finish')).on('end', () => console.log('end'));
await pipeline(Readable.from(['one', 'two', 'three']), count, upper, process.stdout, { end: false });
console.log('done');
