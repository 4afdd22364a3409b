// title: After a script, ticks come before promises
// description: Node has a second queue, for process.nextTick. After a CommonJS script or a callback of the loop, it
//   empties that one first.
// tickwise: host node

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('sync');
