// title: Poll returns as soon as it has something
// description: The loop sleeps in the poll phase, and runs file callbacks there too. The next timer only limits the
//   sleep: after one batch of events the loop moves on to check.
// tickwise: host node

const fs = require('fs');

setTimeout(() => console.log('timeout'), 500);
fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() => console.log('immediate'));
});
