// Compiles each component in svelte/ to a script in compiled/ that mounts it.
import { readFileSync, readdirSync } from 'node:fs';

import { build } from 'esbuild';
import { compile } from 'svelte/compiler';

/** @type {import('esbuild').Plugin} */
const svelte = {
  name: 'svelte',
  setup(bundler) {
    bundler.onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), { css: 'injected' }).js.code,
    }));
  },
};

for (const file of readdirSync('svelte')) {
  const contents = `import { mount } from 'svelte'; import App from './svelte/${file}'; mount(App, { target: app });`;
  const outfile = `compiled/${file.replace(/svelte$/, 'js')}`;
  const options = { bundle: true, conditions: ['production'], plugins: [svelte] };
  await build({ stdin: { contents, resolveDir: '.' }, outfile, ...options });
}
