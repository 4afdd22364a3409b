// An image with an empty source queues its error from a microtask.
setTimeout(() => {
  const image = new Image();
  image.onerror = () => console.log('error');
  image.src = '';
  setTimeout(() => console.log('timeout'));
  queueMicrotask(() => postMessage(0));
  onmessage = () => console.log('message');
}, 100);
