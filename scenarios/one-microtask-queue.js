// title: Promises and queueMicrotask share one queue
// description: Neither kind outranks the other. Microtasks run in the order queued, and one that is queued
//   meanwhile still comes before any timer.
// tickwise: host node, host browser

setTimeout(() => console.log('timeout'), 0);
queueMicrotask(() => {
  console.log('first');
  queueMicrotask(() => console.log('nested'));
});
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('last'));
