const work = ['a', 'b', 'c'];
requestIdleCallback(function run(d) { console.log('idle', work.shift(), d.timeRemaining() <= 50); cancelIdleCallback(gone); queueMicrotask(() => console.log('micro')); setTimeout(() => console.log('timeout')); if (work.length) requestIdleCallback(run); else requestAnimationFrame(() => { console.log('frame'); requestIdleCallback(() => console.log('last idle')); }); });
const gone = requestIdleCallback(() => console.log('never'));
requestIdleCallback((d) => { while (d.timeRemaining() > 0); console.log('used up'); });
