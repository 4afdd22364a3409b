import './circle-start.mjs';
console.log('end');
