// Where a task whose priority changes falls among messages.
onmessage = (e) => console.log(e.data);
setTimeout(() => {
  const up = new TaskController({ priority: 'background' });
  const down = new TaskController({ priority: 'user-blocking' });
  postMessage('message 1', '*');
  scheduler.postTask(() => console.log('raised'), { signal: up.signal });
  scheduler.postTask(() => console.log('lowered'), { signal: down.signal });
  postMessage('message 2', '*');
  up.setPriority('user-visible');
  down.setPriority('background');
  postMessage('message 3', '*');
}, 100);
