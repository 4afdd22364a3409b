// An aborted task gives no other task its turn.
onmessage = () => console.log('message');
setTimeout(() => {
  const controller = new AbortController();
  scheduler.postTask(() => {}, { signal: controller.signal, priority: 'user-blocking' }).catch(() => {});
  postMessage('', '*');
  scheduler.postTask(() => console.log('task'));
  controller.abort();
}, 100);
