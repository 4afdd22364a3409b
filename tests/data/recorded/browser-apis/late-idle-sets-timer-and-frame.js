let left = 3;
requestIdleCallback(function step() {
  if (--left) return requestIdleCallback(step);
  setTimeout(() => console.log('timeout'));
  requestAnimationFrame(() => console.log('frame'));
});
