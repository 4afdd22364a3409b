// A frame requested with a change to the page, against timers.
setTimeout(() => {
  document.body.append('Loading');
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('0 ms'), 0);
  setTimeout(() => console.log('30 ms'), 30);
}, 150);
