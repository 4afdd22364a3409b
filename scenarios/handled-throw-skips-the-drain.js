// title: After a handled throw, the next timer beats the microtasks
// description: When a timer throws and a listener handles it, Node restarts its pass over the timers without
//   draining. Microtasks do not always finish before the next timer.
// tickwise: host node

process.on('uncaughtException', () => console.log('handled'));

setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('boom');
}, 0);
setTimeout(() => console.log('second timer'), 0);

const end = performance.now() + 5;
while (performance.now() < end);
