// Short timers set by the first script, longest first.
setTimeout(() => console.log('2'), 2);
setTimeout(() => console.log('1'), 1);
setTimeout(() => console.log('0'), 0);
