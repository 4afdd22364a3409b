// A response that arrives during a long task, against timers from before and after it.
setTimeout(() => {
  fetch('/data.json').then(() => console.log('response'));
  setTimeout(() => console.log('before'), 0);
  const end = performance.now() + 80;
  while (performance.now() < end);
  setTimeout(() => console.log('after'), 0);
}, 100);
