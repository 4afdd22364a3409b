// title: A delay that makes no sense becomes one millisecond
// description: Node drops a fraction, and turns a negative or missing delay into 1. All of these join the same
//   list, in the order of the calls.
// tickwise: host node

setTimeout(() => console.log('1.9'), 1.9);
setTimeout(() => console.log('negative'), -50);
setTimeout(() => console.log('missing'));
setTimeout(() => console.log('zero'), 0);
