// needs: node >= 18
import fs, { existsSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { argv, stdin } from 'node:process';

const root = fs.mkdtempSync(`${tmpdir()}/imports-`);
const write = (name, text) => {
  fs.mkdirSync(dirname(`${root}/${name}`), { recursive: true });
  fs.writeFileSync(`${root}/${name}`, typeof text === 'string' ? text : JSON.stringify(text));
};
write('package.json', { imports: { '#os': 'os', '#lib/*': './*.cjs' } });
write('load.mjs', 'export default (name) => import(name);');
write('plain.cjs', 'exports.a = 1; Object.defineProperty(exports, "__esModule", { value: true });');
write('note.txt', '');
write('node_modules/old/package.json', { main: 'start' });
write('node_modules/old/start.js', 'exports.old = 1');
write('node_modules/new/package.json', { exports: { require: './none.js', import: './a.mjs' } });
write('node_modules/new/a.mjs', 'export const fresh = 1');
const { default: load } = await import(`${root}/load.mjs`);
for (const name of ['old', 'old/start', 'new', 'new/a.mjs', 'none', '@scope', '#lib/plain', '#none', './note.txt', './node_modules']) {
  const found = await load(name).then(Object.keys, (error) => `${error.code} ${error.message.split('\n')[0]}`);
  console.log(name, String(found).replaceAll(root, ''));
}
console.log((await load('#os')).tmpdir === tmpdir, argv.length, stdin.isTTY);
fs.rmSync(root, { recursive: true });

fs.existsSync = () => 'replaced';
console.log(existsSync(root));
syncBuiltinESMExports();
console.log(existsSync(root));
