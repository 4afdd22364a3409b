// The same in the first script.
setTimeout(() => console.log('10 ms'), 10);
requestAnimationFrame(() => console.log('frame'));
const start = Date.now();
while (Date.now() - start < 60);
setTimeout(() => console.log('0 ms'), 0);
