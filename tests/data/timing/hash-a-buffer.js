const { createHash } = require('crypto');
const data = Buffer.alloc(30e6);
setTimeout(() => console.log('deadline'), 10);
createHash('sha512').update(data).digest('hex');
setTimeout(() => console.log('after the work'), 1);
