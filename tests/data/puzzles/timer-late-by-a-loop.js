const start = Date.now();
setTimeout(() => console.log('late:', Date.now() - start >= 100), 10);
let spins = 0;
while (Date.now() - start < 100) spins++;
console.log('spun', spins > 10);
