// A window message and a timer, both queued while the page loads.
addEventListener('message', (e) => console.log('message', e.data));
postMessage('first', '*');
setTimeout(() => console.log('timeout'), 0);
postMessage('second', '*');
