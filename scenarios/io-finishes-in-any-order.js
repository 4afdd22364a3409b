// title: I/O does not finish in the order requested
// description: Each request goes to one of four threads, and callbacks run in the order that the work finishes.
// tickwise: host node

const fs = require('fs');

fs.stat(__filename, () => console.log('first request'));
fs.stat(__filename, () => console.log('second request'));
console.log('requested');
