// title: What the pending phase is for
// description: File callbacks run in the poll phase. The pending phase has only what libuv puts off, such as a
//   connect that fails on the spot. It comes before the first poll, and so before check.
// tickwise: host node

const net = require('net');

setImmediate(() => console.log('immediate'));
net.connect('no-such.sock').on('error', ({ code }) => console.log(code));
process.nextTick(() => console.log('tick'));
