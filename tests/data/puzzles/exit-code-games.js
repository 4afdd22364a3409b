process.exitCode = 3;
process.once('beforeExit', (code) => { console.log('beforeExit', code); setImmediate(() => { process.exitCode = 4; }); });
process.on('beforeExit', (code) => Promise.resolve().then(() => console.log('again', code)));
process.on('exit', (code) => { console.log('exit', code); process.exitCode = 5; setTimeout(() => console.log('never')); });
