// An idle callback requested in a frame runs before the next frame.
setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('next frame'));
  requestIdleCallback(() => console.log('idle'));
  setTimeout(() => console.log('timeout'), 0);
}))), 80);
