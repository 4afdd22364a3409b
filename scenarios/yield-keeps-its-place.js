// title: scheduler.yield resumes ahead of its equals
// description: The continuation after a yield outranks other tasks of the same priority, but not those of a higher
//   one.
// tickwise: host browser

scheduler.postTask(async () => {
  console.log('part 1');
  scheduler.postTask(() => console.log('urgent'), {
    priority: 'user-blocking',
  });
  await scheduler.yield();
  console.log('part 2');
});
scheduler.postTask(() => console.log('other task'));
