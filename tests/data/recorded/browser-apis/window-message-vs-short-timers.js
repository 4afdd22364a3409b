// A window message queued while the page loads, against timers with a delay.
addEventListener('message', () => console.log('message'));
setTimeout(() => console.log('timeout 1'), 1);
setTimeout(() => console.log('timeout 50'), 50);
postMessage('', '*');
