// title: Returning a promise costs two more microtasks
// description: A promise that is resolved with another promise needs one microtask to subscribe to it and one to
//   hear back. The other chain gains two places.
// tickwise: host node, host browser

Promise.resolve()
  .then(() => {
    console.log('a1');
    return Promise.resolve();
  })
  .then(() => console.log('a2'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'))
  .then(() => console.log('b3'))
  .then(() => console.log('b4'));
