// A yield in an idle callback is a background continuation.
setTimeout(() => requestIdleCallback(async () => {
  setTimeout(() => console.log('timeout'), 0);
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  await scheduler.yield();
  console.log('continued');
}), 80);
