// A frame requested just after one waits for the grid.
setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => {
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timeout'));
}))), 100);
