// Hashes, derivations, ciphers and secret keys give Node's bytes.
const crypto = require('crypto');

const show = (name, compute) => {
  try {
    console.log(name, compute());
  } catch (error) {
    console.log(name, 'throws', error.code);
  }
};
for (const name of ['md5', 'SHA1', 'sha256', 'RSA-SHA512', 'ripemd160', 'sha512-256', 'sha3-256', 'none']) {
  show(name, () => crypto.createHash(name).update('a').update('62', 'hex').digest('base64'));
}
show('hmac', () => crypto.createHmac('sha256', 'key').update('text').digest('hex'));
show('pbkdf2', () => crypto.pbkdf2Sync('a', 'b', 3, 8, 'sha1').toString('hex'));
show('scrypt', () => crypto.scryptSync('a', 'b', 8, { N: 16 }).toString('hex'));
show('bad cost', () => crypto.scryptSync('a', 'b', 8, { N: 3 }));
show('unequal', () => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('b')));
show('random', () => crypto.randomBytes(5).length);
show('listed', () => crypto.getHashes().includes('sha256'));
for (const name of ['aes-128-cbc', 'aes-128-ctr', 'aes-128-gcm']) {
  const [key, iv] = [Buffer.alloc(16, 1), Buffer.alloc(16, 2)];
  const [cipher, decipher] = [crypto.createCipheriv(name, key, iv), crypto.createDecipheriv(name, key, iv)];
  if (name.endsWith('gcm')) for (const each of [cipher, decipher]) each.setAAD(Buffer.from('header'));
  const pieces = [cipher.update('seven b'), cipher.update('and then over thirty more bytes'), cipher.final()];
  if (name.endsWith('gcm')) decipher.setAuthTag(cipher.getAuthTag());
  show(name, () => pieces.map((piece) => piece.toString('hex')).join());
  show('back', () => [...pieces.map((piece) => decipher.update(piece)), decipher.final()].join());
  show('tampered', () => crypto.createDecipheriv(name, key, iv).final().length);
}

async function useKeys() {
  const { subtle } = crypto.webcrypto;
  const hex = (bytes) => Buffer.from(bytes).toString('hex');
  const secret = crypto.createSecretKey(Buffer.from('secret'));
  show('key', () => `${secret.type} ${secret.symmetricKeySize} ${secret.export({ format: 'jwk' }).k}`);
  show('keyed', () => crypto.createHmac('sha1', secret).digest('hex'));
  show('no key', () => crypto.createPublicKey('secret').type);
  show('hkdf', () => hex(crypto.hkdfSync('sha256', secret, 'salt', 'info', 40)));
  show('numbers', () => `${crypto.randomUUID().length} ${crypto.randomInt(7, 8)}`);
  const text = Buffer.from('text');
  console.log(hex(await subtle.digest('SHA-256', text)));
  const key = await subtle.importKey('raw', text, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
  const signature = await subtle.sign('HMAC', key, text);
  console.log(hex(signature), await subtle.verify('HMAC', key, signature, text));
  const gcm = { name: 'AES-GCM', iv: Buffer.alloc(12) };
  const made = await subtle.generateKey({ name: gcm.name, length: 256 }, true, ['encrypt', 'decrypt']);
  console.log(hex(await subtle.decrypt(gcm, made, await subtle.encrypt(gcm, made, text))));
  await subtle.decrypt(gcm, made, Buffer.alloc(20)).catch((error) => console.log(error.name));
}

crypto.pbkdf2('a', 'b', 3, 8, 'sha1', (error, key) => {
  console.log(error, key.toString('hex'));
  if (crypto.webcrypto) useKeys();
});
