// needs: node >= 15
process.on('uncaughtException', (e, origin) => console.log('uncaught', e.code || e.message, origin));
setTimeout(async () => { process.nextTick(() => console.log('tick')); throw new Error('one'); }, 5);
setTimeout(() => Promise.reject({ plain: 1 }), 5);
setTimeout(() => { queueMicrotask(() => { throw new Error('micro'); }); queueMicrotask(() => console.log('next micro')); }, 5);
const until = Date.now() + 8;
while (Date.now() < until);
