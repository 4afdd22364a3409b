// A zero timer set by a zero timer, against a 3 ms timer from the first script.
setTimeout(() => console.log('3 ms'), 3);
setTimeout(() => {
  console.log('outer');
  setTimeout(() => console.log('inner'), 0);
}, 0);
