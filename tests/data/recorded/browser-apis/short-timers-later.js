// Short timers set on a settled page, longest first.
setTimeout(() => {
  setTimeout(() => console.log('2'), 2);
  setTimeout(() => console.log('1'), 1);
  setTimeout(() => console.log('0'), 0);
}, 100);
