// A frame requested by one idle callback, against the next.
setTimeout(() => {
  requestIdleCallback(() => { console.log('idle 1'); requestAnimationFrame(() => console.log('frame')); });
  requestIdleCallback(() => console.log('idle 2'));
}, 120);
