// The first two frames against timers of 10 and 40 ms.
setTimeout(() => console.log('10 ms'), 10);
setTimeout(() => console.log('40 ms'), 40);
requestAnimationFrame(() => {
  console.log('frame 1');
  requestAnimationFrame(() => console.log('frame 2'));
});
