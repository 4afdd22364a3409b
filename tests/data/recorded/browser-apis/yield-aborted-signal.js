// A continuation inherits the signal of its task.
const controller = new TaskController();
scheduler.postTask(async () => {
  const next = scheduler.yield();
  controller.abort();
  console.log('aborted');
  await next.catch((error) => console.log('yield', error.name));
}, { signal: controller.signal }).then(() => console.log('task done'), (error) => console.log('task', error.name));
