// Members, dictionaries, errors and a change of level.
const zlib = require('zlib');

const text = 'abcabcabc, and more of abc';
const dictionary = Buffer.from('and more of');
const show = (name, compute) => {
  try {
    console.log(name, String(compute()));
  } catch (error) {
    console.log(name, error.code, error.errno, error.message);
  }
};
show('gzip', () => zlib.gzipSync('plain').toString('hex'));
show('members', () => zlib.unzipSync(Buffer.concat([zlib.gzipSync('a'), zlib.gzipSync('b'), Buffer.alloc(2)])));
show('dictionary', () => zlib.inflateSync(zlib.deflateSync(text, { dictionary }), { dictionary }));
show('raw', () => zlib.inflateRawSync(zlib.deflateRawSync(text, { dictionary }), { dictionary }));
show('missing', () => zlib.inflateSync(zlib.deflateSync(text, { dictionary })));
show('cut', () => zlib.gunzipSync(zlib.gzipSync(text).slice(0, 20)));
show('junk', () => zlib.inflateSync(Buffer.from(text)));
show('crc', () => zlib.crc32 && zlib.crc32(text, 7));

const stream = zlib.createDeflate();
stream.on('data', (chunk) => console.log('data', chunk.toString('hex'))).on('end', () => console.log('end'));
stream.write('aaaaaaaaaaaa', () => console.log('written'));
stream.params(0, zlib.constants.Z_DEFAULT_STRATEGY, () => stream.end(text));
