// title: An interval runs until it is cleared
// description: Each period is a task of its own, with microtasks after it. Clearing the interval does not cut short
//   the callback that is running.
// tickwise: host node, host browser

let count = 0;
const interval = setInterval(() => {
  count++;
  Promise.resolve().then(() => console.log(`after ${count}`));
  if (count === 2) clearInterval(interval);
  console.log(`period ${count}`);
}, 20);
