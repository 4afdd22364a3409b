// Work sliced by timeRemaining.
const tasks = ['a', 'b', 'c'];
requestIdleCallback(function work(deadline) {
  while (tasks.length > 0 && deadline.timeRemaining() > 0) console.log(tasks.shift());
  if (tasks.length > 0) requestIdleCallback(work);
  else console.log('done', String(deadline.timeRemaining() <= 50));
});
