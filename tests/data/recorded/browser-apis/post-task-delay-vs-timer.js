// A delayed scheduler task against timers of the same delay.
setTimeout(() => {
  setTimeout(() => console.log('timer before'), 20);
  scheduler.postTask(() => console.log('task'), { delay: 20 });
  setTimeout(() => console.log('timer after'), 20);
}, 80);
