// title: An unreferenced timer runs only while something else waits
// description: unref does not change when a timer runs. It only stops that timer from keeping the process alive.
// tickwise: host node

setTimeout(() => console.log('unref 10'), 10).unref();
setTimeout(() => console.log('kept 100'), 100);
setTimeout(() => console.log('unref 500'), 500).unref();
process.on('exit', () => console.log('exit'));
