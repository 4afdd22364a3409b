// A chunk may break off a character, and an index may lie outside a Buffer. Node 10 has its own answers to both.
const { StringDecoder } = require('string_decoder');
for (const chunks of ['f080 41', 'f0 9041', 'f090 80c2 a9', 'f5 90f5a0', 'e282 ac']) {
  const decoder = new StringDecoder();
  const texts = chunks.split(' ').map((hex) => decoder.write(Buffer.from(hex, 'hex')));
  console.log(chunks, [...texts, decoder.end()].map(escape).join());
}
const bytes = Buffer.alloc(4);
const faults = [() => bytes.copy(bytes, -1), () => bytes.utf8Slice(3, 9), () => bytes.readInt32LE(2), () => Buffer.from(1)];
for (const fault of faults) {
  try {
    fault();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
