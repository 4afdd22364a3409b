// An idle callback and a frame, both requested with a change to the page.
setTimeout(() => {
  document.body.append('Text');
  requestIdleCallback(() => console.log('idle'));
  requestAnimationFrame(() => console.log('frame'));
}, 150);
