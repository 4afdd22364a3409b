// Appends that nobody awaits land in any order.
const fs = require('fs');
const folder = fs.mkdtempSync('/tmp/race-');
const file = `${folder}/log`;
let left = 2;
function done() {
  if (--left > 0) return;
  console.log(fs.readFileSync(file, 'utf8'));
  fs.unlinkSync(file);
  fs.rmdirSync(folder);
}
fs.appendFile(file, 'a', done);
fs.appendFile(file, 'b', done);
