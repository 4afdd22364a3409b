// Each longest start of a character that goes wrong is one U+FFFD, and so is each other stray byte.
// needs: node >= 18
const show = (text) => [...text].map((character) => character.codePointAt(0).toString(16)).join('.');
for (const hex of ['80bf41', 'c080', 'c241', 'e080bf', 'e0a0', 'eda080', 'ed9fbf', 'f08f', 'f09080', 'f4908080', 'f888808080', 'f09f9880']) {
  const bytes = Buffer.from(hex, 'hex');
  const decoder = new TextDecoder();
  const pieces = [...bytes].map((byte) => decoder.decode(Uint8Array.of(byte), { stream: true }));
  console.log(hex, show(new TextDecoder().decode(bytes)), show(bytes.toString('UTF-8')), [...pieces, decoder.decode()].map(show).join());
}
try {
  new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from('eda080', 'hex'));
} catch (error) {
  console.log(error.code);
}
