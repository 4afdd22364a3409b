// A rejection in the first script against the load event and a timer.
addEventListener('unhandledrejection', () => console.log('unhandled'));
addEventListener('load', () => console.log('load'));
Promise.reject(1);
setTimeout(() => console.log('timeout'), 0);
