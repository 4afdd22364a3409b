setTimeout(() => console.log('deadline'), 6);
require('node:crypto');
setTimeout(() => console.log('after the work'), 1);
