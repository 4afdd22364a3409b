// title: A timer can fire early
// description: Node rounds a timer's start down to a whole millisecond. By a finer clock the timer can therefore be
//   up to 1 ms early, as well as late.
// tickwise: host node, seeds 0

const start = performance.now();
setTimeout(() => {
  const waited = performance.now() - start;
  console.log(waited < 20 ? 'early' : 'not early');
}, 20);
