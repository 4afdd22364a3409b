// tickwise: host node@24
import { mkdirSync, mkdtempSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { rimraf, rimrafSync } from 'rimraf';
const folder = mkdtempSync(`${tmpdir()}/rimraf-`);
mkdirSync(`${folder}/dist/deep`, { recursive: true });
for (const name of ['a.log', 'b.txt', 'dist/c.log', 'dist/deep/d.js', 'dist/keep.md']) writeFileSync(`${folder}/${name}`, name);
const pending = rimraf(`${folder}/**/*.log`, { glob: true });
console.log('still there', existsSync(`${folder}/a.log`));
console.log(await pending, readdirSync(folder, { recursive: true }).sort());
console.log(await rimraf(`${folder}/dist`, { filter: (path) => !path.endsWith('.md') }), readdirSync(`${folder}/dist`));
console.log(rimrafSync(folder), existsSync(folder));
