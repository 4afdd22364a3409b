// tickwise: host node@24
const fs = require('fs-extra');
const os = require('os');
const path = require('path');
(async () => {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'extra-'));
  const at = (...names) => path.join(folder, ...names);
  await fs.outputJson(at('a', 'b', 'config.json'), { port: 80 });
  await fs.ensureSymlink(at('a', 'b', 'config.json'), at('a', 'link.json'));
  await fs.copy(at('a'), at('copy'), { preserveTimestamps: true });
  await fs.move(at('copy', 'b'), at('moved'));
  console.log(await fs.readJson(at('moved', 'config.json')), (await fs.readdir(folder)).sort());
  console.log(await Promise.all(['copy/b', 'copy/link.json'].map((name) => fs.pathExists(at(name)))));
  await fs.move(at('moved'), at('a')).catch((error) => console.log(error.message));
  await fs.emptyDir(at('a'));
  fs.remove(folder, (error) => console.log('removed', error, fs.existsSync(folder)));
})();
console.log('started');
