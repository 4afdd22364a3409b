setTimeout(() => console.log('timer'), 10);
setImmediate(() => console.log('immediate'));
console.log(Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30));
