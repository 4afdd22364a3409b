// title: An emitter calls its listeners at once
// description: Events look asynchronous, but emit is a loop over the listeners. No queue is involved, and a
//   listener added afterwards misses the event.
// tickwise: host node

const { EventEmitter } = require('events');
const door = new EventEmitter();
door.on('open', () => console.log('listener'));
process.nextTick(() => console.log('tick'));
door.emit('open');
door.on('open', () => console.log('too late'));
console.log('after emit');
