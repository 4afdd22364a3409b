setTimeout(() => {
  setTimeout(() => console.log('timeout'));
  requestAnimationFrame(() => console.log('frame'));
}, 120);
