// title: Inside a timer the immediate wins
// description: The timers phase reads the clock once, so a timeout set during it is not due in it. The check phase
//   comes before the next look.
// tickwise: host node

setTimeout(() => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
}, 0);
