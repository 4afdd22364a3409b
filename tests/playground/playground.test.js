import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';

import { launchers } from '../page/browsers.js';
import { editingTests } from './editing.js';
import { limitTests } from './limits.js';
import { sharingTests } from './sharing.js';
import { Visitor, folder, servePlayground } from './visitor.js';

const site = await servePlayground();

it('has a module of at most 2.5 MB gzipped', () => {
  const module = readdirSync(folder).find((name) => name.endsWith('.wasm'));
  const { length } = gzipSync(readFileSync(join(folder, module)));
  assert.ok(length <= 2_500_000, `it has ${length} bytes`);
});

for (const [name, launch] of Object.entries(launchers)) {
  describe(`the playground in ${name}`, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    // Each has a tab and a storage of its own.
    for (const [title, body] of Object.entries({ ...editingTests, ...sharingTests, ...limitTests })) {
      it(title, async () => {
        const context = await browser.createBrowserContext();
        try {
          const visitor = new Visitor(await context.newPage(), site);
          await visitor.page.setViewport({ width: 1280, height: 720 });
          Object.assign(site, { asked: [], missing: /^$/ });
          await body(visitor);
          assert.deepEqual(visitor.faults, []);
        } finally {
          await context.close();
        }
      });
    }
  });
}
