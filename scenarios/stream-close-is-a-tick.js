// title: Not every close event belongs to the close phase
// description: The close phase is for libuv's handles, such as sockets. A plain stream emits its close event from a
//   tick, long before any immediate.
// tickwise: host node

const { PassThrough } = require('stream');

const stream = new PassThrough();
stream.on('close', () => console.log('close'));
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
stream.destroy();
console.log('destroyed');
