// tickwise: host node@24
const Bottleneck = require('bottleneck');
const limiter = new Bottleneck({ maxConcurrent: 2, minTime: 30 });
const job = (name, ms) => async () => { console.log('start', name); await new Promise((resolve) => setTimeout(resolve, ms)); console.log('end', name); return name; };
limiter.on('idle', () => console.log('idle'));
Promise.all([
  limiter.schedule(job('a', 200)),
  limiter.schedule(job('b', 40)),
  limiter.schedule({ priority: 9 }, job('low', 10)),
  limiter.schedule({ priority: 1 }, job('high', 10)),
]).then((names) => console.log(names));
console.log(limiter.counts());
