// An idle callback and a frame on a settled page.
setTimeout(() => {
  requestIdleCallback(() => console.log('idle'));
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timeout'), 0);
}, 120);
