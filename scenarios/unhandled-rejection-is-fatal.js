// title: A rejection must be handled before the next callback
// description: Node looks for unhandled rejections as soon as ticks and microtasks are done. A catch added by a
//   timer is too late: since Node 15 the process has ended by then.
// tickwise: host node, host node@10

const failed = Promise.reject(new Error('no'));
setTimeout(() => failed.catch(() => console.log('caught')), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('script');
