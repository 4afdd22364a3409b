// A delayed background task that falls due in a long task, against a message from its end.
onmessage = () => console.log('message');
setTimeout(() => {
  scheduler.postTask(() => console.log('background'), { delay: 1, priority: 'background' });
  scheduler.postTask(() => console.log('blocking'), { delay: 1, priority: 'user-blocking' });
  const end = performance.now() + 30;
  while (performance.now() < end);
  postMessage('', '*');
}, 100);
