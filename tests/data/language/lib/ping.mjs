import './pong.mjs';
console.log('ping');
