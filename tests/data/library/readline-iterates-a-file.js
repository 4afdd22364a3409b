// A file is read in one chunk, so its lines wait in the iterator.
// needs: node >= 18
const fs = require('fs');
const readline = require('readline');
(async () => {
  const input = fs.createReadStream(__filename, { end: 99 });
  const lines = readline.createInterface({ input, crlfDelay: Infinity }).on('close', () => console.log('close'));
  for await (const line of lines) {
    console.log(line);
    process.nextTick(() => console.log('tick'));
    queueMicrotask(() => console.log('microtask'));
  }
  console.log('after');
})();
