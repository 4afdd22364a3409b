// A short timer set by one of two long timers of equal delay.
setTimeout(() => { console.log('a'); setTimeout(() => console.log('short'), 2); }, 100);
setTimeout(() => console.log('b'), 100);
