// title: An unreferenced immediate lets the loop sleep
// description: It does not shorten the wait in the poll phase, so it runs whenever something else wakes the loop.
//   That is the first timer, unless one of Node's own tasks comes sooner.
// tickwise: host node

setTimeout(() => {
  setImmediate(() => {
    console.log('immediate');
    setTimeout(() => console.log('set by the immediate'), 100);
  }).unref();
  setTimeout(() => console.log('60 ms'), 60);
  setTimeout(() => console.log('130 ms'), 130);
}, 10);
