setTimeout(() => console.log('deadline'), 8);
let [a, b] = [0n, 1n];
for (let i = 0; i < 60000; i++) [a, b] = [b, a + b];
setTimeout(() => console.log('after the work'), 1);
