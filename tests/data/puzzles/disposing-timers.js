// needs: node >= 24
const timer = setTimeout(() => console.log('never'), 1);
timer[Symbol.dispose]();
Promise.try(() => { console.log('sync'); return 1; }).then(console.log);
Promise.try(() => { throw new Error('x'); }).catch((e) => console.log(e.message));
console.log(new WeakRef(timer).deref() === timer);
