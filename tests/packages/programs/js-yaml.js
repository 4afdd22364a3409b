// tickwise: host node@24
const fs = require('fs/promises');
const yaml = require('js-yaml');
const file = `${require('os').tmpdir()}/config-${process.pid}.yaml`;
(async () => {
  await fs.writeFile(file, yaml.dump({ server: { port: 80, hosts: ['a', 'b'] }, note: 'two\nlines', on: true }));
  const text = await fs.readFile(file, 'utf8');
  console.log(text, yaml.load(text));
  await fs.unlink(file);
  yaml.load('a: [1, 2\nb: 3');
})().catch((error) => console.log(error.name, error.reason));
queueMicrotask(() => console.log(yaml.loadAll('a: &x 1\nb: *x\n---\n- 0x10\n- ~')));
