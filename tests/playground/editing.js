import assert from 'node:assert/strict';

const race = "setTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));\n";
const chain = `setTimeout(() => { console.log('one'); Promise.resolve().then(() => console.log('promise')); });
setTimeout(() => console.log('two'));`;

const clickable = `<p><button>One</button><button>Two</button></p>
<script>
  document.body.append('a script ran');
  addEventListener('click', ({ target }) => console.log(target.textContent));
</script>`;

/** Clicks an element of the preview where a visitor sees it. */
async function clickInPreview({ page }, selector) {
  const middleOf = (frame, wanted) => {
    const outer = frame.getBoundingClientRect();
    const { x, y, width, height } = frame.contentDocument.querySelector(wanted).getBoundingClientRect();
    return [outer.x + x + width / 2, outer.y + y + height / 2];
  };
  await page.mouse.click(...(await page.$eval('#preview iframe', middleOf, selector)));
}

export const editingTests = {
  async 'follows the keys with the orders, the verdict on a guess and each view'(visitor) {
    await visitor.visit();
    assert.equal((await visitor.orders()).length, 2);
    await visitor.paste(race);
    assert.deepEqual((await visitor.orders()).sort(), ['a b', 'b a']);
    await visitor.type('#guess', 'a, b');
    assert.match(await visitor.text('#verdicts summary'), /^sometimes: on node@\d+/);
    await visitor.press('All orders');
    await visitor.type('.cm-content', "console.log('b c')");
    assert.deepEqual((await visitor.orders()).sort(), ['b c a b', 'b c b a']);
    assert.match(await visitor.text('#verdicts summary'), /^never/);
    assert.equal((await visitor.texts('.tree .line'))[0], 'b c');

    await visitor.press('Quiz');
    assert.deepEqual(await visitor.texts('#orders, #verdicts'), []);
    assert.match(await visitor.guess('b c', 'a', 'b'), /^Right/);
  },

  async 'runs on any host, and on two side by side'(visitor) {
    await visitor.visit();
    await visitor.paste(chain);
    assert.deepEqual(await visitor.orders('browser'), ['one promise two']);
    await visitor.choose('#first-host', 'node@10');
    await visitor.choose('#second-host', 'firefox');
    assert.ok((await visitor.orders('node@10')).includes('one two promise'));
    assert.deepEqual(await visitor.orders('firefox'), ['one promise two']);
    assert.equal((await visitor.texts('.pair .pane')).length, 2);
  },

  async 'marks the running line, and leaves the keys to whichever has the focus'(visitor) {
    await visitor.visit();
    await visitor.paste(race);
    await visitor.key('ArrowRight', 'End', 'b');
    await visitor.key('Backspace');
    await visitor.settled();
    assert.match(await visitor.text('.counter'), /^1 \//);
    await visitor.key('Tab');
    assert.equal(await visitor.page.$('.cm-focused :focus'), null);
    await visitor.page.focus('.control.forward');
    await visitor.stepUntil(/prints "b"/);
    assert.match(await visitor.text('.cm-line.running'), /^setImmediate/);
    assert.equal(await visitor.program(), race);
  },

  async 'marks errors in the editor'(visitor) {
    await visitor.visit();
    assert.equal(await visitor.paste("console.log('fine');\nlet twice, twice;"), 'refused');
    assert.match(await visitor.text('#refusal'), /^Line 2.*SyntaxError/);
    assert.deepEqual(await visitor.texts('.cm-line:has(.cm-lintRange-error)'), ['let twice, twice;']);

    assert.equal(await visitor.paste("console.log('é'); setTimeout(() => missing());"), 'answered');
    assert.deepEqual(await visitor.texts('#refusal p, .cm-lintRange-error'), []);
    assert.deepEqual(await visitor.texts('.cm-lintRange-warning'), ['missing']);
    assert.match(await visitor.text('#orders'), /uncaught ReferenceError: missing is not defined/);

    assert.equal(await visitor.paste('{"version": 1,\n "main": [{"setTimout": []}]}'), 'refused');
    assert.match(await visitor.text('#refusal'), /^Line 2.*did you mean "setTimeout"/);
  },

  async 'adds a click from a preview that runs no script, by mouse or keyboard'(visitor) {
    await visitor.visit();
    await visitor.paste(clickable);
    const shown = await visitor.page.$eval('#preview iframe', (frame) => frame.contentDocument.body.innerText);
    assert.equal(shown.trim(), 'OneTwo');
    await clickInPreview(visitor, 'button + button');
    await visitor.settled();
    assert.deepEqual(await visitor.orders(), ['Two']);
    await visitor.page.select('#preview select', 'p > button:nth-of-type(1)');
    await visitor.page.focus('#preview button');
    await visitor.key('Enter');
    await visitor.settled();
    assert.match(await visitor.program(), /<!-- input: click p > button:nth-of-type\(1\) at 200ms -->/);
    assert.deepEqual(await visitor.orders(), ['Two One']);
  },

  async "opens the course's puzzles and new ones, and hides a quiz's answer"(visitor) {
    await visitor.visit();
    await visitor.openPuzzles();
    assert.ok((await visitor.texts('dialog li')).length > 100);
    await visitor.press('After a click, Chromium paints before it runs timers');
    await visitor.settled();
    assert.ok((await visitor.orders('chromium')).includes('click frame timeout'));
    await visitor.back('.cm-content', /process\.nextTick/);

    await visitor.openPuzzles();
    await visitor.press('Generate');
    await visitor.page.waitForSelector('.quiz .tile');
    assert.deepEqual(await visitor.texts('#editor, #orders'), []);
    await visitor.press('Show the editor');
    await visitor.type('.cm-content', "console.log('mine');");
    assert.ok((await visitor.texts('.bank .tile')).includes('mine'));
  },

  async 'fits a phone, and passes axe'(visitor) {
    await visitor.visit();
    await visitor.type('#guess', 'script');
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    await visitor.page.setViewport({ width: 360, height: 700 });
    await visitor.paste(clickable);
    for (const view of ['All orders', 'Steps']) {
      await visitor.press(view);
      assert.ok(await visitor.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
    await visitor.page.$eval('#viewer', (viewer) => viewer.scrollIntoView());
    assert.ok(await visitor.inView('#view .source, .reason, .control.forward'));
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    await visitor.openPuzzles();
    assert.deepEqual(await visitor.accessibilityFaults(), []);
  },
};
