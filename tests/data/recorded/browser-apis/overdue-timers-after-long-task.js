// Timers that fell due in a long task, against a zero timer and a message from its end.
addEventListener('message', () => console.log('message'));
setTimeout(() => {
  setTimeout(() => console.log('20 ms'), 20);
  setTimeout(() => console.log('10 ms'), 10);
  const end = performance.now() + 50;
  while (performance.now() < end);
  postMessage('', '*');
  setTimeout(() => console.log('0 ms'), 0);
}, 80);
