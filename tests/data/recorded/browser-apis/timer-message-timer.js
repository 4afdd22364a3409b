// Firefox runs both timers in one task.
addEventListener('message', () => console.log('message'));
setTimeout(() => {
  setTimeout(() => console.log('timer 1'), 0);
  postMessage('', '*');
  setTimeout(() => console.log('timer 2'), 0);
}, 80);
