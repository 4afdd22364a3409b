// title: In a browser, an uncaught error ends only its own task
// description: The error and the rejection are reported, and the page goes on: the microtask and the next timer
//   still run. Either would end a Node process.
// tickwise: host browser, host node

setTimeout(() => {
  Promise.reject(new Error('no'));
  queueMicrotask(() => console.log('microtask'));
  console.log('first');
  throw new Error('boom');
}, 0);
setTimeout(() => console.log('second'), 0);
