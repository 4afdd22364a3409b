// A frame and a timer requested by the load listener.
addEventListener('load', () => {
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timeout'));
  setTimeout(() => console.log('120 ms'), 120);
});
