process.on('warning', (w) => console.log('warning', w.name, w.message));
process.nextTick(() => console.log('tick 1'));
setTimeout(() => console.log('at once, really'), 2 ** 31);
process.emitWarning('careful', 'CustomWarning');
process.nextTick(() => console.log('tick 2'));
Promise.resolve().then(() => console.log('promise'));
