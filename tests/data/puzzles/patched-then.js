const then = Promise.prototype.then;
let calls = 0;
Promise.prototype.then = function (...handlers) { calls++; return then.apply(this, handlers); };
(async () => { await Promise.resolve(); console.log('await', calls); return Promise.resolve(); })().then(() => console.log('return', calls));
Promise.all([1, 2]).then(() => console.log('all', calls));
