// title: process.exit drops every queue
// description: Only exit listeners still run. Ticks, promises and even finally blocks do not.
// tickwise: host node

process.on('exit', () => console.log('exit'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
try {
  console.log('leaving');
  process.exit(0);
} finally {
  console.log('finally');
}
