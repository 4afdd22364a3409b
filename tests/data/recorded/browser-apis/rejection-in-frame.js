// A rejection in one frame callback, handled by the next of the same frame or by a timer.
addEventListener('unhandledrejection', (e) => console.log('unhandled', e.reason));
addEventListener('rejectionhandled', (e) => console.log('handled', e.reason));
let a;
let b;
setTimeout(() => {
  requestAnimationFrame(() => { a = Promise.reject('a'); b = Promise.reject('b'); });
  requestAnimationFrame(() => { a.catch(() => {}); setTimeout(() => b.catch(() => {})); });
}, 80);
