process.on('unhandledRejection', (reason, promise) => console.log('unhandled', reason, promise === p));
process.on('rejectionHandled', () => console.log('handled after all'));
const p = Promise.reject('oops');
process.nextTick(() => console.log('tick'));
setTimeout(() => { p.catch(() => console.log('caught')); process.nextTick(() => console.log('timer tick')); }, 10);
setTimeout(() => console.log('next timer'), 40);
