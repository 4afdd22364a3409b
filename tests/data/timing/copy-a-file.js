const fs = require('fs');
const file = require('os').tmpdir() + '/tickwise-copy-a-file';
const data = Buffer.alloc(40e6);
setTimeout(() => console.log('deadline'), 10);
fs.writeFileSync(file, data);
fs.readFileSync(file, 'utf8');
fs.unlinkSync(file);
setTimeout(() => console.log('after the work'), 1);
