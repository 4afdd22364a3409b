import './circle-end.mjs';
import './circle-tail.mjs';
console.log('start');
