// A delayed task that falls due in a long task, against one posted at its end.
setTimeout(() => {
  scheduler.postTask(() => console.log('delayed'), { delay: 1 });
  const end = performance.now() + 30;
  while (performance.now() < end);
  scheduler.postTask(() => console.log('plain'));
}, 100);
