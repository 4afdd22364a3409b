const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
setTimeout(() => console.log('timer'), 2);
setImmediate(() => console.log('immediate'));
console.log(fib(34));
