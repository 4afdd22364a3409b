import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const runaways = [
  ['while (true) {}', /limit of 2 s of real time/],
  ['(function again() { Promise.resolve().then(again); })();', /starved/],
  ['setInterval(() => console.log("tick"), 1);', /limit of .* callbacks|never ends/],
  ['(function down() { return [down()]; })();', /deeper than this browser's stack/],
  ['const all = []; for (;;) all.push(new ArrayBuffer(1e8));', /limit of 128 MiB of JavaScript heap/],
];

export const limitTests = {
  async 'ends each runaway program with a message, and goes on'(visitor) {
    await visitor.visit();
    await visitor.choose('#first-host', 'node@22');
    for (const [program, message] of runaways) {
      await visitor.paste(program);
      assert.match(await visitor.text('#refusal, #orders'), message);
    }
    await visitor.paste('const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1)); console.log(depth(200));');
    assert.deepEqual(await visitor.orders(), ['200']);
  },

  async 'never lets a program catch the end of the stack, which would come far sooner than on a real host'(visitor) {
    await visitor.visit();
    await visitor.paste(`const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
      const ends = (action) => { try { return action(); } catch { return 'caught'; } };
      console.log(ends(() => depth(10000)), ends(() => JSON.parse('['.repeat(3000) + ']'.repeat(3000)).length));`);
    assert.match(await visitor.text('#refusal, #orders'), /deeper than this browser's stack|10000 1/);
  },

  async 'shows the orders before a margin that is hard to find'(visitor) {
    await visitor.visit();
    const puzzle = new URL('../../scenarios/click-timeout-waits-for-the-frame.html', import.meta.url);
    await visitor.paste(readFileSync(puzzle, 'utf8'));
    await visitor.waitFor('#orders', /stalls for \d+ ms or more/);
  },

  async 'drops a run that is under way for newer text'(visitor) {
    await visitor.visit();
    await visitor.startPaste('while (true) {}');
    await visitor.waitFor('#status', /Searching/);
    await visitor.paste("console.log('alive')");
    assert.deepEqual(await visitor.orders(), ['alive']);
  },

  async "loads a version of Node's library only when a program needs it, and once"(visitor) {
    const packs = () => visitor.site.asked.flatMap((name) => name.match(/^node-\d+/) ?? []);
    await visitor.visit();
    await visitor.choose('#first-host', 'node@20');
    assert.deepEqual(packs(), []);

    const program = "require('stream').Readable.from(['a', 'b']).on('data', console.log);";
    visitor.site.missing = /^node-/;
    assert.equal(await visitor.paste(program), 'refused');
    assert.match(await visitor.text('#refusal'), /could not be loaded/);
    visitor.faults = visitor.faults.filter((fault) => !fault.includes('404'));

    Object.assign(visitor.site, { asked: [], missing: /^$/ });
    await visitor.type('.cm-content', ' ');
    assert.deepEqual(await visitor.orders(), ['a b']);
    await visitor.paste('(function down() { return [down()]; })();');
    await visitor.paste(program);
    assert.deepEqual(await visitor.orders(), ['a b']);
    assert.deepEqual(packs(), ['node-20']);
  },
};
