// An idle callback requested in one, against timers that it set.
setTimeout(() => requestIdleCallback(() => {
  requestIdleCallback(() => console.log('nested'));
  setTimeout(() => console.log('0 ms'), 0);
  setTimeout(() => console.log('20 ms'), 20);
}), 100);
