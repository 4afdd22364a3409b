// An idle callback that uses up its period leaves the next one for another.
setTimeout(() => {
  requestIdleCallback((deadline) => {
    setTimeout(() => console.log('timeout'), 0);
    while (deadline.timeRemaining() > 0);
    console.log('first');
  });
  requestIdleCallback((deadline) => console.log('second', String(deadline.timeRemaining() > 0)));
}, 100);
