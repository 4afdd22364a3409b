requestIdleCallback(() => {
  console.log('idle 1');
  setTimeout(() => console.log('timeout'), 30);
  requestIdleCallback(() => console.log('idle 2'));
});
