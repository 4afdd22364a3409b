// Decoders keep the start of a character for the next chunk, drop one byte order mark, and may be fatal.
// needs: node >= 18
const { TextDecoder } = require('util');
const { StringDecoder } = require('string_decoder');
const show = (action) => { try { console.log(escape(action().join(' '))); } catch (error) { console.log(error.code); } };
const samples = { 'utf-8': ['efbbbfe282ac', 'e282'], 'utf-16le': ['fffe3dd800de', '00d84100'], 'utf-16be': ['d83dde00'], latin1: ['80e9'] };
for (const [encoding, all] of Object.entries(samples)) {
  for (const bytes of all.map((hex) => Buffer.from(hex, 'hex'))) {
    for (const fatal of [false, true]) {
      const decoder = new TextDecoder(encoding, { fatal });
      show(() => [...[...bytes].map((byte) => decoder.decode(Uint8Array.of(byte), { stream: true })), decoder.decode()]);
    }
  }
}
const decoder = new StringDecoder('utf16le');
show(() => ['3dd84d', 'dc3d', 'd8', '3dd8', '4ddc'].map((hex) => decoder.write(Buffer.from(hex, 'hex'))));
show(() => ['latin1', 'utf16le'].map((to) => require('buffer').transcode(Buffer.from('é€'), 'utf8', to).toString('hex')));
