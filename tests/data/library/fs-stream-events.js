// A file stream opens, reads or writes, and closes, each by a pool request of its own.
const fs = require('fs');
const os = require('os');
const folder = fs.mkdtempSync(`${os.tmpdir()}/puzzle-`);
const file = `${folder}/copy`;
function watch(stream, names) {
  const seen = [];
  for (const name of `open ready ${names} error close`.split(' ')) {
    stream.on(name, (value) => {
      seen.push(name === 'data' || name === 'error' ? `${name} ${value.code || value}` : name);
      process.nextTick(() => seen.push('t'));
      Promise.resolve().then(() => seen.push('p'));
    });
  }
  return new Promise((resolve) => ['close', 'error'].forEach((name) => stream.on(name, () => setImmediate(resolve))))
    .then(() => console.log(seen.join()));
}
(async () => {
  const output = fs.createWriteStream(file, { highWaterMark: 4 });
  const written = watch(output, 'drain finish');
  console.log(output.write('abc'), output.write('def', () => console.log('written')));
  output.once('drain', () => output.end('gh', () => console.log('ended')));
  await written;
  await watch(fs.createReadStream(file, { highWaterMark: 3 }), 'data end');
  await watch(fs.createReadStream(file, { start: 1, end: 2, encoding: 'utf8' }), 'data end');
  const early = fs.createReadStream(file, { highWaterMark: 3 });
  await watch(early.on('data', () => early.destroy()), 'data end');
  const unopened = fs.createReadStream(file);
  unopened.destroy();
  await watch(unopened, 'end');
  fs.unlinkSync(file);
  await watch(fs.createReadStream(file), 'data end');
  fs.rmdirSync(folder);
})();
