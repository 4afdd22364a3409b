// A log queues the stream's tick, which a later write's callback joins.
console.log('first');
process.nextTick(() => console.log('tick 1'));
process.stdout.write('second\n', () => console.log('callback 1'));
process.nextTick(() => console.log('tick 2'));
process.stdout.write('third\n', () => console.log('callback 2'));
process.nextTick(() => console.log('tick 3'));
