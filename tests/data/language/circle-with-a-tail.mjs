// The circle closes while its first module has another import to go.
import './lib/circle-start.mjs';
console.log('main');
