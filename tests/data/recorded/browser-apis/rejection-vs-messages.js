// The report of a rejection against messages and a handler in its own listener.
const promise = Promise.withResolvers();
addEventListener('unhandledrejection', () => { console.log('unhandled'); promise.promise.catch(() => console.log('caught')); });
addEventListener('rejectionhandled', () => console.log('handled'));
addEventListener('message', () => console.log('message'));
setTimeout(() => { promise.reject(1); postMessage('', '*'); scheduler.postTask(() => console.log('task')); }, 80);
