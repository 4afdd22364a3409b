// Async functions, timers and a frame, as in an interview.
async function first() { console.log('first'); await second(); console.log('first done'); return Promise.resolve(); }
async function second() { console.log('second'); setTimeout(() => console.log('timer from second'), 0); }
setTimeout(() => { console.log('timer'); Promise.resolve().then(() => console.log('after timer')); });
first().then(() => console.log('returned'));
(async () => { for await (const n of [1, 2]) console.log('item', n); })();
Promise.any([Promise.reject(0), 1]).then(() => console.log('any'));
