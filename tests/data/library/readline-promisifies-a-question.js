// `question` has a promisified form of its own, since its callback takes no error.
// needs: node >= 18
const { PassThrough } = require('stream');
const lines = require('readline').createInterface({ input: new PassThrough() });
require('util').promisify(lines.question).call(lines, 'name?').then(
  (answer) => console.log('resolved', answer),
  (reason) => console.log('rejected', reason),
);
lines.write('Ada\n');
lines.close();
