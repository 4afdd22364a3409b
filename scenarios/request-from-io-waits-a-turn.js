// title: A request made in the poll phase waits for the next
// description: Poll delivers the results that were ready when it looked. However quick the second request is, the
//   check phase comes before its callback.
// tickwise: host node

const fs = require('fs');

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('second stat'));
  setImmediate(() => console.log('immediate'));
  console.log('first stat');
});
