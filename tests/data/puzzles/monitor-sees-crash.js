// needs: node >= 14
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', error.code, origin));
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('never'), 30);
(async () => { await null; throw 'plain string'; })();
