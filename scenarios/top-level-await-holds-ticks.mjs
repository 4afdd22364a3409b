// title: Top-level await holds ticks back
// description: A module's body is a microtask, and so is each part after an await. The tick waits until the
//   microtask queue is empty.
// tickwise: host node

process.nextTick(() => console.log('tick'));
console.log('start');
await null;
console.log('after one await');
await null;
console.log('after two');
