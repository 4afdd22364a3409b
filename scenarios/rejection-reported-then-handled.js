// title: Node reports a rejection once its queues are empty
// description: A handler added anywhere in the same drain is in time. One added later gives two events:
//   unhandledRejection, and then rejectionHandled.
// tickwise: host node

process.on('unhandledRejection', (name) => console.log(`unhandled ${name}`));
process.on('rejectionHandled', () => console.log('handled after all'));

const a = Promise.reject('a');
const b = Promise.reject('b');
process.nextTick(() => a.catch(() => console.log('caught a')));
setImmediate(() => b.catch(() => console.log('caught b')));
