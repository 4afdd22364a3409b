// Standard output as the end of a pipe, and a Console over a stream.
// needs: node >= 18
const { Readable, Writable } = require('stream');
const { Console } = require('console');
Readable.from(['piped\n']).on('end', () => console.log('end')).pipe(process.stdout);
new Console(new Writable({ write: (chunk, encoding, done) => done(console.log(JSON.stringify(`${chunk}`))) })).log('%d', 1, {});
process.stdout.write('x\n', () => console.log('written'));
console.log('script');
