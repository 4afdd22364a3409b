// The error of a timer or frame callback against its microtasks, and the wording of its message.
addEventListener('error', (e) => { console.log('error', e.message); queueMicrotask(() => console.log('from listener')); });
setTimeout(() => { queueMicrotask(() => console.log('microtask')); throw new TypeError('timer'); }, 0);
setTimeout(() => requestAnimationFrame(() => { queueMicrotask(() => console.log('microtask')); throw 'text'; }), 50);
