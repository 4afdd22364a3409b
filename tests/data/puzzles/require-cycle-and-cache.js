console.log('main', require.main === module, typeof exports, this === module.exports);
process.nextTick(() => console.log('main tick'));
const ping = require('./lib/ping');
console.log(ping.ready, require('./lib/ping.js') === ping, require('./lib/settings').retries);
try { require('./lib/absent'); } catch (e) { console.log(e.code); }
