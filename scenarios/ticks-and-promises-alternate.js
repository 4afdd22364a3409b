// title: Each queue is emptied before the other gets a turn
// description: Node runs all ticks, then all microtasks, and repeats. A tick queued by a microtask waits for the
//   remaining microtasks, so nextTick does not always win.
// tickwise: host node

Promise.resolve().then(() => {
  console.log('promise 1');
  process.nextTick(() => console.log('tick from promise'));
  Promise.resolve().then(() => console.log('promise 2'));
});
process.nextTick(() => {
  console.log('tick 1');
  process.nextTick(() => console.log('tick 2'));
});
