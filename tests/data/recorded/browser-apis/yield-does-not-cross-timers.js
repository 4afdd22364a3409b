// A timer does not inherit a task's priority, while a microtask does.
setTimeout(() => scheduler.postTask(() => {
  setTimeout(async () => {
    scheduler.postTask(() => console.log('visible 2'));
    await scheduler.yield();
    console.log('from timer');
  }, 20);
  queueMicrotask(async () => {
    scheduler.postTask(() => console.log('visible 1'));
    await scheduler.yield();
    console.log('from microtask');
  });
}, { priority: 'background' }), 60);
