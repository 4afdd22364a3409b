addEventListener('unhandledrejection', (e) => { console.log('unhandled', e.reason.message); e.preventDefault(); queueMicrotask(() => console.log('micro')); if (e.reason.message === 'a') setTimeout(() => e.promise.catch(() => console.log('caught late'))); });
addEventListener('rejectionhandled', (e) => console.log('handled', e.reason.message));
setTimeout(() => console.log('t1'));
postMessage('m', '*'); onmessage = (e) => console.log('message', e.source === window);
(async () => { throw new Error('a'); })();
scheduler.postTask(() => { throw new Error('task'); }, { priority: 'user-blocking' });
requestAnimationFrame(async () => { console.log('frame'); await null; throw new Error('frame'); });
requestAnimationFrame(() => console.log('frame 2'));
Promise.reject(new Error('b')).finally(() => console.log('finally'));
