// title: Posted tasks run by priority
// description: Among the scheduler's own tasks the order is fixed: the highest priority first, and the oldest
//   within a priority.
// tickwise: host browser

const post = (name, priority) =>
  scheduler.postTask(() => console.log(name), { priority });

post('background', 'background');
post('visible 1', 'user-visible');
post('blocking', 'user-blocking');
post('visible 2', 'user-visible');
