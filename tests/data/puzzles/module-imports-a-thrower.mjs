import './lib/quick.mjs';
import './lib/broken.mjs';
console.log('never');
