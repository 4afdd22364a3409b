// A frame that was cancelled, and a new request a little later.
setTimeout(() => {
  cancelAnimationFrame(requestAnimationFrame(() => console.log('never')));
  setTimeout(() => { requestAnimationFrame(() => console.log('frame')); setTimeout(() => console.log('timeout')); }, 3);
}, 120);
