const fs = require('fs');
const file = `${fs.mkdtempSync(`${require('os').tmpdir()}/case-`)}/f`;
const changes = [() => fs.symlinkSync(__filename, file), () => fs.unlinkSync(file), () => fs.unwatchFile(file)];
fs.watchFile(file, { interval: 200 }, (now, before) => {
  console.log(before.isFile(), now.isFile());
  changes.shift()();
}).on('stop', () => console.log('stop'));
