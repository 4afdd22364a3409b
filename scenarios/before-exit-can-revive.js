// title: beforeExit can revive the loop, exit cannot
// description: When the loop runs dry Node emits beforeExit, and carries on if a listener made new work. By the
//   exit event it is too late for timers.
// tickwise: host node

process.once('beforeExit', () => {
  console.log('beforeExit');
  setTimeout(() => console.log('revived'), 0);
});
process.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('too late'), 0);
});
console.log('script');
