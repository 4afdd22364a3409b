import './ping.mjs';
import './barrel.mjs';
console.log('pong');
