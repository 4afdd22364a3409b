// Hashes and derived keys are real. Only the asynchronous forms use the pool.
const crypto = require('crypto');
const { promisify } = require('util');
const dns = require('dns');
for (const name of ['md5', 'sha1', 'sha256', 'sha512']) console.log(crypto.createHash(name).update('a').update('b').digest('hex'));
console.log(crypto.createHmac('sha256', 'key').update('text').digest('base64'));
console.log(crypto.pbkdf2Sync('secret', 'salt', 10, 70, 'sha512').toString('hex'));
(async () => {
  console.log((await promisify(crypto.pbkdf2)('secret', 'salt', 100, 16, 'sha256')).toString('hex'));
  console.log((await promisify(crypto.scrypt)('secret', 'salt', 16, { N: 64, p: 2 })).toString('hex'));
  console.log(await promisify(dns.lookup)('localhost', { family: 4 }));
  dns.lookup('127.0.0.1', (error, address) => console.log('an address needs no pool', address));
  crypto.randomBytes(8, () => console.log('random bytes'));
  Promise.resolve().then(() => console.log('promise'));
})();
