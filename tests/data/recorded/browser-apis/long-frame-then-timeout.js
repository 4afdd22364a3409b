// A frame that overruns its period sets a timer and asks for the next frame.
setTimeout(() => requestAnimationFrame(() => {
  const start = performance.now();
  while (performance.now() - start < 30);
  setTimeout(() => console.log('timeout'));
  requestAnimationFrame(() => console.log('frame'));
}), 150);
