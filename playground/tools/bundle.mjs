// Usage: node bundle.mjs BUILT LIBRARY OUTPUT
//
// Makes the playground's folder from ../web and from what ../CMakeLists.txt has built. A file's name changes with its
// content, so that no cache can pair a simulator with another build's library or page.

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

const [built, library, output] = process.argv.slice(2).map((folder) => path.resolve(folder));
const playground = fileURLToPath(new URL('..', import.meta.url));

/** @type {Record<string, string>} */
const names = {};
/** @type {Set<string>} The folders of those that are bundled. */
const packages = new Set();

/**
 * @param {string} name
 * @param {Uint8Array} content
 */
function publish(name, content) {
  names[name] = name.replace('.', `-${createHash('sha256').update(content).digest('hex').slice(0, 10)}.`);
  writeFileSync(path.join(output, names[name]), content);
}

/** @param {string} name */
function publishBundle(name) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: playground,
    entryPoints: [`web/${name}`],
    alias: { 'tickwise-module': path.join(built, 'tickwise.mjs') },
    define: { FILES: JSON.stringify(names), 'import.meta.url': 'location.href' },
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) packages.add(folder);
  }
  publish(name, outputFiles[0].contents);
}

/** The texts become one file. What else the licences ask for, such as source code, goes beside it. */
function publishLicenses() {
  const texts = [...packages].sort().map((folder) => [folder, path.join(playground, folder, 'LICENSE')]);
  for (const name of readdirSync(path.join(built, 'licenses'))) {
    const file = path.join(built, 'licenses', name);
    if (name.endsWith('.txt')) texts.push([name, file]);
    else copyFileSync(file, path.join(output, name));
  }
  const all = texts.map(([title, file]) => `==== ${title}\n\n${readFileSync(file, 'utf8')}\n`).join('');
  writeFileSync(path.join(output, 'licenses.txt'), `\ufeff${all}`); // The mark tells browsers that it is UTF-8.
}

rmSync(output, { recursive: true, force: true });
mkdirSync(output, { recursive: true });
publish('tickwise.wasm', readFileSync(path.join(built, 'tickwise.wasm')));
// No server would compress a type that it does not know.
for (const file of readdirSync(library)) publish(file, gzipSync(readFileSync(path.join(library, file))));
['worker.js', 'main.js', 'style.css'].forEach(publishBundle);
const page = readFileSync(path.join(playground, 'web/index.html'), 'utf8');
writeFileSync(path.join(output, 'index.html'), page.replace(/{{(.+?)}}/g, (_, name) => names[name]));
publishLicenses();
