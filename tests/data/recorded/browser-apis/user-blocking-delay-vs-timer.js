// A delayed user-blocking task against timers due just after it.
setTimeout(() => {
  scheduler.postTask(() => console.log('task'), { delay: 10, priority: 'user-blocking' });
  setTimeout(() => console.log('12 ms'), 12);
  setTimeout(() => console.log('16 ms'), 16);
  setTimeout(() => console.log('28 ms'), 28);
}, 100);
