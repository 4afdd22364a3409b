// An await keeps the scheduling state of the function, whichever task resumes it.
setTimeout(() => scheduler.postTask(async () => {
  await new Promise((resolve) => setTimeout(resolve, 10));
  scheduler.postTask(() => console.log('visible'));
  await scheduler.yield();
  console.log('continued');
}, { priority: 'background' }), 60);
