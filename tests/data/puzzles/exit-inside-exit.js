process.on('exit', (code) => { console.log('first', code, process.exitCode); process.exit(9); });
process.on('exit', () => console.log('second'));
Promise.resolve().then(() => { try { process.exit(2); } finally { console.log('finally'); } });
