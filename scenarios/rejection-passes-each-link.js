// title: A rejection passes through every link
// description: A then with no rejection handler does not run, but it still takes a microtask to pass the rejection
//   on.
// tickwise: host node, host browser

Promise.reject(new Error('no'))
  .then(() => console.log('skipped'))
  .catch(() => console.log('caught'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'));
