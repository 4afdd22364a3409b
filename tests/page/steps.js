// The views Steps, Side by side and All orders.

import assert from 'node:assert/strict';

import { pageOf } from './pages.js';

const classic = `async function async1() { await async2(); console.log('async1 end'); }
async function async2() { console.log('async2'); }
for (let i = 0; i < 5; i++) console.log(i);
setTimeout(() => console.log('timeout'));
async1();
Promise.resolve().then(() => console.log('promise'));
`;
const classicPage = () => pageOf('classic.js', classic, '--hosts', 'node@10,node@18,node@20,node@22,node@26,browser');
const readsPage = () => pageOf('reads.json', JSON.stringify({ main: [...'abcd'].map((line) => ({ readFile: line })) }));

export const stepTests = {
  async 'steps by key and mouse, showing the line, queues, console and rule'(reader) {
    await reader.open(pageOf('ticks-before-promises'));
    await reader.stepUntil(/prints "sync"/);
    assert.match(await reader.text('.source [aria-current]'), /'sync'/);
    assert.deepEqual(await reader.texts('.chip b'), ['"tick"', '"promise"', '"immediate"']);
    assert.deepEqual(await reader.consoleLines(), ['sync']);
    await reader.press('Step back');
    assert.deepEqual(await reader.consoleLines(), []);
    await reader.stepUntil(/check-phase/);
    assert.equal(await reader.text('.ring [aria-current=true]'), 'check');
    await reader.key('End');
    assert.deepEqual(await reader.consoleLines(), ['sync', 'tick', 'promise', 'immediate']);
    assert.deepEqual(await reader.texts('.chip'), []);
  },

  async 'keeps its position in the fragment'(reader) {
    await reader.open(pageOf('ticks-before-promises'));
    await reader.key('ArrowRight', 'ArrowRight');
    const sentence = await reader.text('.sentence');
    await reader.page.waitForFunction(() => location.hash.endsWith('step=3'), { polling: 20 });
    await reader.page.reload();
    assert.equal(await reader.text('.sentence'), sentence);
    await reader.open(pageOf('ticks-before-promises') + '#view=what&host=none&order=9&step=-3');
    assert.match(await reader.text('.counter'), /^1 \//);
  },

  async 'shows each promise, who waits for it and what settles it'(reader) {
    await reader.open(pageOf('then-waits-for-resolve'));
    await reader.stepUntil(/script ends/);
    assert.match(
      await reader.text('.promise.pending'),
      /new Promise line 7 pending.*the promise callback \(line 8\).*settled by the setTimeout callback \(line 10\)/,
    );
    await reader.stepUntil(/is fulfilled/);
    assert.match(await reader.text('.promise.fulfilled'), /new Promise line 7/);
    assert.deepEqual(await reader.accessibilityFaults(), []);
  },

  async 'shows text when it is written, and errors among the lines'(reader) {
    const source = `process.stdout.write('pärt1');
setTimeout(() => { process.stdout.write('part2\\n'); console.warn('careful'); throw new Error('boom'); });`;
    await reader.open(pageOf('writes.js', source));
    await reader.stepUntil(/prints "pärt1"/);
    assert.deepEqual(await reader.consoleLines(), ['pärt1']);
    await reader.key('End');
    const shown = ['pärt1part2', 'standard error careful', 'uncaught Error: boom'];
    assert.deepEqual(await reader.texts('.console li'), shown);
    assert.deepEqual(await reader.texts('#hosts button'), []);
  },

  async 'plays on Space after a click, stops at a race, and comes Back from a branch'(reader) {
    await reader.open(pageOf('timeout-vs-immediate'));
    await reader.stepUntil(/A race/);
    await reader.press('Step back');
    await reader.key(' ');
    assert.match(await reader.text('.reason'), /A race.*timer-due-or-not/);
    assert.deepEqual(await reader.texts('[aria-label=Pause]'), []);
    assert.deepEqual(await reader.accessibilityFaults(), []);
    await reader.press('Switch to "timeout"');
    await reader.key('End');
    assert.deepEqual(await reader.consoleLines(), ['timeout', 'immediate']);
    await reader.back('.reason', /A race/);
  },

  async 'takes each branch in turn on B, whatever the layout'(reader) {
    await reader.open(readsPage());
    await reader.stepUntil(/A race/);
    const firsts = new Set();
    for (let press = 0; press < 4; press++) {
      await reader.page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'ㅠ', code: 'KeyB' })));
      firsts.add(await reader.text('.console h2'));
    }
    assert.equal(firsts.size, 4);
  },

  async 'draws every order at full size, and keeps the place'(reader) {
    await reader.open(readsPage() + '#view=orders');
    assert.equal((await reader.texts('.leaf')).length, 24);
    assert.ok(await reader.inView('.leaf[aria-current=true]'));
    assert.ok(await reader.page.$eval('.orders .scroll', (box) => box.scrollWidth <= box.clientWidth));
    assert.deepEqual(await reader.accessibilityFaults(), []);
    await reader.press('Order 23');
    await reader.waitFor('.console h2', /order 23 of 24/);
    await reader.back('.leaf[aria-current=true]', /Order 23/);
    assert.ok(await reader.inView('.leaf[aria-current=true]'));
  },

  async 'shows any two hosts side by side, and stops where they part'(reader) {
    await reader.open(classicPage());
    await reader.press('Side by side');
    await reader.page.select('[aria-label="Right host"]', 'node@26');
    assert.match(await reader.text('.comparison'), /part at line 7/);
    await reader.press('Go there');
    await reader.key('ArrowLeft', ' ');
    assert.deepEqual(await reader.texts('[aria-label=Pause]'), []);
    assert.deepEqual(await reader.texts('.line.parting'), ['promise', 'async1 end']);
    assert.ok(await reader.inView('.console .line'));
    assert.match(await reader.text('.reason'), /Here they part.*await on line 1 wraps its promise in a new one/);
    assert.deepEqual(await reader.accessibilityFaults(), []);
    await reader.page.select('[aria-label="Left host"]', 'browser');
    assert.match(await reader.text('.comparison'), /print the same/);
  },

  async 'keeps the callback of the step in view, and the document small, in a run of 100,000 steps'(reader) {
    const source = '{"main": {"repeat": 34000, "do": {"setImmediate": [{"add": "i"}, {"log": "{i}"}]}}}';
    await reader.open(pageOf('long.json', source) + '#step=34000');
    assert.ok(Number((await reader.text('.counter')).split('/')[1]) > 100_000);
    assert.match(await reader.text('.lane[data-queue=immediate]'), /33\d\d\d more/);
    assert.ok(await reader.inView('.chip.fresh'));
    await reader.key('End');
    assert.equal((await reader.consoleLines()).at(-1), '34000');
    assert.ok((await reader.page.evaluate(() => document.querySelectorAll('*').length)) < 2000);
  },

  async 'says when a source is too long to show at once'(reader) {
    await reader.open(pageOf('tall.js', ';\n'.repeat(1600) + 'console.log(1);'));
    await reader.press('1500 of 1601 lines are shown. Show all');
    assert.equal(await reader.page.$$eval('.source li', (rows) => rows.length), 1601);
  },

  async 'fits a phone either way up, with six hosts'(reader) {
    for (const [width, height] of [
      [390, 720],
      [915, 412],
    ]) {
      await reader.page.setViewport({ width, height });
      await reader.open(classicPage());
      await reader.stepUntil(/gets a timer/);
      assert.ok(await reader.inView('.source [aria-current], .chip.fresh, .sentence, .control.forward'), `${width}`);
      for (const view of ['Side by side', 'All orders', 'Quiz']) {
        await reader.press(view);
        assert.ok((await reader.page.evaluate(() => document.documentElement.scrollWidth)) <= width, view);
      }
    }
  },
};
