const loading = import('./lib/ping.js');
process.nextTick(() => console.log('tick'));
console.log(Object.keys(await loading).includes('ready'));
