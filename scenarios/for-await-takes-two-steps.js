// title: for await takes two microtasks a value
// description: Over a plain array, for await first wraps each value in a promise and then awaits it. The end of the
//   array costs as much again.
// tickwise: host node, host browser

(async () => {
  for await (const item of ['item']) console.log(item);
  console.log('loop done');
})();
Promise.resolve()
  .then(() => console.log('1'))
  .then(() => console.log('2'))
  .then(() => console.log('3'))
  .then(() => console.log('4'));
