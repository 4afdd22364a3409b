// Clearing the first zero timer against a message posted between it and the second.
onmessage = () => console.log('message');
setTimeout(() => {
  const first = setTimeout(() => {});
  postMessage('', '*');
  setTimeout(() => console.log('timeout'));
  clearTimeout(first);
}, 100);
