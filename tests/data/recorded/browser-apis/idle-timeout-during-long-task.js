// An idle callback's timeout passes during a long task.
setTimeout(() => {
  requestIdleCallback((deadline) => console.log('idle', String(deadline.didTimeout), deadline.timeRemaining()), { timeout: 10 });
  setTimeout(() => console.log('0 ms'), 0);
  setTimeout(() => console.log('30 ms'), 30);
  const end = performance.now() + 50;
  while (performance.now() < end);
}, 100);
