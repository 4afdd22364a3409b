// Chromium gives a waiting message a turn after three delayed timers.
addEventListener('message', () => console.log('message'));
setTimeout(() => {
  for (let n = 1; n <= 8; n++) setTimeout(() => { console.log(n); if (n === 1) postMessage('', '*'); }, 5);
  const end = performance.now() + 20;
  while (performance.now() < end);
}, 80);
