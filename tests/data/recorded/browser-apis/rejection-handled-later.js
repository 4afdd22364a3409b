// rejectionhandled is queued by the call that handles the promise.
addEventListener('unhandledrejection', (e) => console.log('unhandled', e.reason));
addEventListener('rejectionhandled', (e) => console.log('handled', e.reason));
const promise = Promise.reject('late');
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  promise.catch(() => console.log('caught'));
  setTimeout(() => console.log('timeout after'), 0);
}, 100);
