setTimeout(() => console.log('deadline'), 12);
require('https');
setTimeout(() => console.log('after the work'), 1);
