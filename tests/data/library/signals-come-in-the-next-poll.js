// A signal to the process itself is heard in the next poll, and only if something else keeps the loop alive.
process.on('SIGINT', (name, number) => console.log(name, number));
process.on('SIGTERM', () => {
  console.log('SIGTERM');
  process.nextTick(() => console.log('tick'));
  process.kill(process.pid, 'SIGINT');
});
process.kill(process.pid);
process.kill(process.pid, 'SIGINT');
setImmediate(() => {
  console.log('first turn');
  setImmediate(() => {
    console.log('second turn');
    process.kill(process.pid);
  });
});
