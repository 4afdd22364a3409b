// title: Node does not clamp nested timers
// description: In a browser a deeply nested zero timeout waits 4 ms. In Node it waits 1 ms at any depth, so after
//   2 ms of work it is due, and beats the next immediate.
// tickwise: host node

function nest(level) {
  if (level < 8) return setTimeout(() => nest(level + 1), 0);
  setImmediate(() => {
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));
    const end = performance.now() + 2;
    while (performance.now() < end);
  });
}
nest(0);
