// title: Up to Node 24, readFile is four requests
// description: It opens, measures, reads and closes, and each step needs a turn of the loop. Three chained
//   immediates always finish first. Node 26 makes one request, so there it is a race.
// tickwise: host node@24, host node

const fs = require('fs');

fs.readFile(__filename, () => console.log('file'));
setImmediate(() => {
  setImmediate(() => {
    setImmediate(() => console.log('third turn'));
  });
});
