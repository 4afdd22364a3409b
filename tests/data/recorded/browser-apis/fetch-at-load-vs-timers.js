// A response during page load against timers.
fetch('/data.json').then(() => console.log('response'));
setTimeout(() => console.log('0 ms'), 0);
setTimeout(() => console.log('150 ms'), 150);
