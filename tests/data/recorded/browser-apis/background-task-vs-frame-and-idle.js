// A background task against an idle callback and a frame.
setTimeout(() => {
  requestIdleCallback(() => console.log('idle'));
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  setTimeout(() => setTimeout(() => console.log('nested timeout')));
}, 120);
