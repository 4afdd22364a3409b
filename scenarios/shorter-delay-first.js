// title: Timers wait side by side
// description: Each delay counts from its own call, not from the timer before. Equal delays keep the order in which
//   they were set.
// tickwise: host node, host browser

setTimeout(() => console.log('slow'), 200);
setTimeout(() => console.log('quick 1'), 100);
setTimeout(() => console.log('quick 2'), 100);
setTimeout(() => console.log('zero'), 0);
