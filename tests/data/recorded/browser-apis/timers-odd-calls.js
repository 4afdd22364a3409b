setTimeout("console.log('string')", 1);
setTimeout(console.log, 0, 'args', 1); setTimeout(console.log('now'), 5);
const id = setInterval(function () { console.log('tick', this === window); clearTimeout(id); }, 2);
setTimeout(() => console.log('overflow'), 2 ** 31); setTimeout(() => console.log('wrap'), 2 ** 32 + 30); setTimeout(() => console.log('fraction'), 0.9);
let k = 0; const slow = setInterval(() => { console.log('slow', ++k); setTimeout(() => console.log('inner', k), 10); const t = Date.now(); while (Date.now() - t < 25); if (k === 3) clearInterval(slow); }, 10);
console.log(typeof id, typeof setImmediate, typeof process);
