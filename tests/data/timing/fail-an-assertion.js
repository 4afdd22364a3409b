const assert = require('assert');
setTimeout(() => console.log('deadline'), 5);
try {
  assert(1 > 2);
} catch {}
setTimeout(() => console.log('after the work'), 1);
