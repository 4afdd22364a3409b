// A clone of a key is an equal key, and a clone of a BlockList shares its rules.
// needs: node >= 20
const { createSecretKey } = require('crypto');
const { BlockList, SocketAddress } = require('net');
const key = createSecretKey('ab');
const keyCopy = structuredClone(key);
console.log(keyCopy === key, keyCopy.equals(key), keyCopy.export());
const list = new BlockList();
structuredClone(list).addAddress('127.0.0.2');
console.log(list.check('127.0.0.2'), structuredClone(new SocketAddress({ port: 5 })).port);
crypto.subtle.importKey('raw', new Uint8Array(16).fill(7), 'AES-GCM', true, ['encrypt']).then(async (made) => {
  const copy = structuredClone(made);
  console.log(copy === made, copy.algorithm, copy.usages, new Uint8Array(await crypto.subtle.exportKey('raw', copy))[0]);
});
