// needs: node >= 18
process.nextTick(() => console.log('main tick'));
Promise.resolve().then(() => console.log('main promise'));
try { console.log(require('./lib/quick.mjs').default); } catch (e) { console.log(e.code); }
