// All lines of a chunk are emitted in one go, even after `pause` or `close`.
const readline = require('readline');
const { PassThrough } = require('stream');
const input = new PassThrough();
const lines = readline.createInterface({ input });
for (const name of ['pause', 'resume', 'close']) lines.on(name, () => console.log(name));
lines.question('first? ', (answer) => console.log('answer', answer));
lines.on('line', (line) => {
  console.log('line', line);
  Promise.resolve().then(() => console.log('promise', line));
  if (line === 'b') lines.pause();
});
input.write('a\r\nb\nc\r');
setImmediate(() => {
  lines.resume();
  input.end('\nd');
});
console.log('script');
