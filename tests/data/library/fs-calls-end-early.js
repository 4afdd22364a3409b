// A read of nothing, an abort after the open and a bad path each skip requests. An open file outlives its name.
// needs: node >= 18
const fs = require('fs');
const folder = fs.mkdtempSync('/tmp/early-');
const file = `${folder}/data.json`;
fs.writeFileSync(file, '"old"');
console.log(require(file));
const descriptor = fs.openSync(file, 'r');
fs.writeFileSync(`${file}.new`, '"newer"');
fs.renameSync(`${file}.new`, file);
console.log(fs.readFileSync(descriptor, 'utf8'), fs.readFileSync(file, 'utf8'));
fs.read(descriptor, Buffer.alloc(1), 0, 0, 0, (error, count) => console.log('read', count));
fs.exists(null, (exists) => console.log('exists', exists));
for (const name of ['appendFile', 'writeFile', 'open']) fs.promises[name](1, 'a').catch(() => console.log(name));
(async () => {
  const controller = new AbortController();
  const writing = fs.promises.writeFile(file, 'lost', { signal: controller.signal });
  controller.abort();
  await writing.catch((error) => console.log(error.name, [fs.readFileSync(file, 'utf8')]));
  const handle = await fs.promises.open(file, 'w');
  handle.on('close', () => console.log('closing'));
  handle.write('abc').then(({ bytesWritten }) => console.log('wrote', bytesWritten));
  await handle.close();
  fs.rmSync(folder, { recursive: true });
  fs.readFile('missing', (error) => console.log(error));
})();
