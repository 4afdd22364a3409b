process.on('uncaughtException', (e, origin) => console.log('uncaught', e.message, origin));
process.on('unhandledRejection', (r) => { console.log('unhandled', r); throw new Error('from ' + r); });
Promise.reject('a');
Promise.reject('b');
setTimeout(() => console.log('timer'), 30);
