const zlib = require('zlib');
const log = Array.from({ length: 25000 }, (_, i) => `${(i * 7919) % 99991} GET /item/${i * 31} 200`).join('\n');
setTimeout(() => console.log('deadline'), 5);
zlib.gzipSync(log);
setTimeout(() => console.log('after the work'), 1);
