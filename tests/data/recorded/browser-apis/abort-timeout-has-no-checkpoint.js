// In Firefox the timeout of a signal shares a task with the next timer, and calls nothing that would run its microtasks.
setTimeout(() => {
  fetch('/data.json', { signal: AbortSignal.timeout(0) }).catch((error) => console.log(error.name));
  setTimeout(() => console.log('timeout'));
}, 100);
