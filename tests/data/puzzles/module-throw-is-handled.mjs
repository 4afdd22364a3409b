process.on('uncaughtException', (e, origin) => console.log('caught', e.message, origin));
process.on('unhandledRejection', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('timer'), 30);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
(async () => { for (let i = 1; i <= 7; i++) console.log('step', await i); })();
throw new Error('boom');
