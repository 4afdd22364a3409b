// With one thread, jobs finish in the order that they came. The size is read when the first job is submitted.
process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
const fs = require('fs');
crypto.pbkdf2('secret', 'salt', 20000, 32, 'sha256', () => console.log('slow hash'));
process.env.UV_THREADPOOL_SIZE = 4;
fs.stat(__filename, () => console.log('stat'));
crypto.pbkdf2('secret', 'salt', 1, 32, 'sha256', () => console.log('quick hash'));
