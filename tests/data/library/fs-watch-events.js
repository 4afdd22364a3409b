// Each batch of synchronous changes is reported by the next poll.
const fs = require('fs');
const top = fs.mkdtempSync(`${require('os').tmpdir()}/case-`);
const at = (name) => `${top}/${name}`;
fs.writeFileSync(at('old'), 'x');
const watchers = [top, at('old')].map((path, index) => fs.watch(path, (type, name) => {
  console.log(index, type, name.startsWith('case-') ? 'itself' : name);
  process.nextTick(console.log, 'tick');
}));
const batches = [
  () => fs.writeFileSync(at('new'), 'x'),
  () => fs.writeFileSync(at('new'), 'y'),
  () => fs.appendFileSync(at('old'), 'y'),
  () => fs.chmodSync(at('old'), 0o600),
  () => fs.renameSync(at('new'), at('newer')),
  () => fs.mkdirSync(at('folder')),
  () => fs.writeFileSync(at('folder/inner'), 'x'),
  () => fs.chmodSync(at('folder'), 0o700),
  () => fs.renameSync(at('newer'), at('old')),
  () => fs.unlinkSync(at('old')),
  () => (fs.unlinkSync(at('folder/inner')), fs.rmdirSync(at('folder')), fs.rmdirSync(top)),
  () => watchers.forEach((watcher) => watcher.on('close', () => console.log('closed')).close()),
];
(function next() {
  console.log('batch', batches.length);
  batches.shift()();
  if (batches.length > 0) setImmediate(next);
})();
