setTimeout(() => console.log('timeout'), 5);
setImmediate(() => console.log('immediate'));
let sum = 0;
for (let i = 0; i < 8e7; i++) {
  sum += i;
}
console.log(sum);
