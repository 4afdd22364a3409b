// title: finally holds up the next link
// description: A finally callback runs as soon as a then would. The link after it waits two more microtasks, while
//   finally awaits what its callback returned.
// tickwise: host node, host browser

Promise.resolve()
  .finally(() => console.log('finally'))
  .then(() => console.log('after finally'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'))
  .then(() => console.log('b3'))
  .then(() => console.log('b4'));
