// `gzip` is a stream: one pool job for the data and one to end it.
// needs: node >= 18
const zlib = require('zlib');
const { Readable, Writable, pipeline } = require('stream');
const text = 'the same words, the same words, the same words';
console.log(zlib.gzipSync(text).toString('hex'), `${zlib.inflateSync(zlib.deflateSync(text))}`);
let turned = false;
zlib.gzip(text, (error, packed) => {
  console.log('packed', packed.length, turned);
  const unpack = zlib.createGunzip();
  for (const name of ['finish', 'end', 'close']) unpack.on(name, () => console.log('gunzip', name));
  const sink = new Writable({ write: (chunk, encoding, done) => done(console.log(`chunk ${chunk}`)) });
  pipeline(Readable.from([packed.subarray(0, 20), packed.subarray(20)]), unpack, sink, (failure) => {
    console.log('done', failure);
    zlib.gunzip('not gzip', ({ code, message }) => console.log(code, message));
  });
});
setImmediate(() => (turned = true));
