import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { pageOf } from '../page/pages.js';
import { codeField } from './visitor.js';

const race = "setTimeout(() => console.log('é & #1'));\nsetImmediate(() => console.log('b'));\n";

export const sharingTests = {
  async 'makes a link that carries the program, guess, host, order and step'(visitor) {
    await visitor.visit();
    await visitor.paste(race);
    await visitor.type('#guess', 'b, é & #1');
    await visitor.choose('#first-host', 'node@18');
    await visitor.press('Order 2', '#orders');
    await visitor.waitFor('.pane', /Order 2|order 2/);
    await visitor.press('Last step');
    await visitor.page.waitForFunction(() => !location.hash.includes('step=1&'));
    const seen = () => visitor.texts('.cm-line, .counter, .console, #verdicts summary');
    const before = await seen();
    const [link] = await visitor.share();
    assert.match(link, /#view=steps&host=node@18&order=2&step=\d+&hosts=node@18&guess=.*&code=/);

    await visitor.paste('console.log(1)');
    await visitor.open(link);
    await visitor.settled();
    assert.deepEqual(await seen(), before);
  },

  async 'keeps a draft over a reload, and over a visit to a link'(visitor) {
    await visitor.visit();
    await visitor.startPaste(race);
    await visitor.page.reload();
    await visitor.settled();
    assert.equal(await visitor.program(), race);
    await visitor.visit(`#${codeField('console.log(7)')}`);
    assert.deepEqual(await visitor.orders(), ['7']);
    await visitor.visit();
    assert.equal(await visitor.program(), race);
  },

  async 'embeds a view in a frame, with no editor'(visitor) {
    await visitor.visit(`#view=orders&${codeField(race)}`);
    const [, markup] = await visitor.share();
    visitor.site.blog = `<!doctype html><link rel="icon" href="data:,">${markup}`;
    await visitor.open(`${visitor.site.url}blog.html`);
    const frame = await (await visitor.page.$('iframe')).contentFrame();
    await frame.waitForSelector('.leaf');
    assert.equal((await frame.$$('.leaf')).length, 2);
    assert.equal(await frame.$eval('#editor', (editor) => editor.checkVisibility()), false);
    assert.equal(await frame.$eval('#view .source', (listing) => listing.checkVisibility()), true);
  },

  async 'saves the very page that the native program writes'(visitor) {
    await visitor.visit();
    for (const [name, text] of [
      ['program.js', `${race}require('fs').promises.stat(__filename).then(() => console.log({ found: [true] }));`],
      ['program.html', '<p>Go</p><script>requestAnimationFrame(() => console.log(document.body.innerHTML))</script>'],
    ]) {
      await visitor.paste(text);
      const withoutFolder = readFileSync(new URL(pageOf(name, text)), 'utf8').replaceAll(`${name}.out/`, '');
      assert.ok((await visitor.save()) === withoutFolder, `the pages of ${name} differ`);
    }
  },

  async "runs a link's code only in the simulator, and shows its text as text"(visitor) {
    const markup = '<img src="stray.png" onerror="alert(1)">';
    const page = `<!-- title: ${markup} -->
<a id="go" href="javascript:alert(2)" onclick="alert(3)">Go</a>
<script>top.ran = true; console.log('${markup}'); throw new Error('${markup}');</script>`;
    assert.equal(await visitor.visit(`#guess=${encodeURIComponent(markup)}&${codeField(page)}`), 'answered');
    assert.deepEqual(await visitor.orders(), [markup]);
    assert.equal(await visitor.text('h1'), markup);
    await visitor.paste(`${page}${markup}<iframe src="stray.html"></iframe>
<link rel="stylesheet" href="stray.css"><meta http-equiv="refresh" content="0; url=stray.html">`);
    await visitor.page.click('#preview .scroll', { offset: { x: 14, y: 16 } });
    await visitor.settled();
    await visitor.visit(`#hosts=${encodeURIComponent(markup)}&${codeField('1')}`);
    assert.match(await visitor.text('#refusal'), /unknown host "<img/);
    assert.deepEqual(await visitor.page.evaluate(() => [document.images.length, 'ran' in window]), [0, false]);
    assert.deepEqual(
      visitor.site.asked.filter((name) => name.startsWith('stray')),
      [],
    );
    // Chromium remarks on each handler that it parses, even into a document that can run none.
    visitor.faults = visitor.faults.filter((fault) => !fault.includes('inline event handler'));
  },

  async 'says what is wrong with a link that is cut short or too large'(visitor) {
    await visitor.visit(`#${codeField(race).slice(0, -12)}`);
    assert.match(await visitor.text('#refusal'), /damaged/);
    await visitor.visit(`#${codeField(' '.repeat(8 << 20))}`);
    assert.match(await visitor.text('#refusal'), /limit of 1 MiB/);
    assert.equal(await visitor.paste(race), 'answered');
  },
};
