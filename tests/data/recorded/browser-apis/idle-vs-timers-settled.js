// An idle callback gets in before a 10 ms timer, and one that it requests waits for another period.
setTimeout(() => {
  setTimeout(() => console.log('10 ms'), 10);
  setTimeout(() => console.log('30 ms'), 30);
  requestIdleCallback(() => {
    console.log('idle 1');
    requestIdleCallback(() => console.log('idle nested'));
    setTimeout(() => console.log('timeout from idle'), 0);
    queueMicrotask(() => console.log('microtask'));
  });
  requestIdleCallback(() => console.log('idle 2'));
}, 120);
