import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

const folder = mkdtempSync(join(tmpdir(), 'tickwise-page-'));
const tickwise = (...args) => execFileSync(process.env.TICKWISE, args, { cwd: folder });
const urlOf = (file) => pathToFileURL(join(folder, file)).href;

const patient = ['--max-search-time', '60000'];

let browser;
let page;
/** Console errors, uncaught errors, dialogs, and requests for anything but a page on disk. */
const faults = [];

async function open(file, fragment = '') {
  await page.goto('about:blank');
  await page.goto(urlOf(file) + fragment);
}

/** Writes the page of a built-in puzzle, or of `source` saved as `name`, and opens it. */
async function openReport(name, { source, fragment, options = [] } = {}) {
  if (source) writeFileSync(join(folder, name), source);
  tickwise('report', name, '-o', 'page.html', ...options);
  await open('page.html', fragment);
}

const textsOf = (selector) => page.locator(selector).allTextContents();
const consoleLines = (host) => textsOf(`.pane${host ? `[aria-label^="${host}"]` : ''} .console .line`);
const press = (name) => page.getByRole('button', { name, exact: true }).click();

async function stepUntil(pattern) {
  for (let step = 0; !pattern.test(await page.textContent('.reason')); step++) {
    assert.ok(step < 50, `no step matches ${pattern}`);
    await page.keyboard.press('ArrowRight');
  }
}

async function guess(...lines) {
  await press('Start over');
  for (const name of lines) await page.locator('.bank').getByRole('button', { name, exact: true }).click();
  await press('Check');
  return page.textContent('.feedback');
}

function check(name, body) {
  it(name, async () => {
    await body();
    assert.deepEqual(faults.splice(0), []);
  });
}

describe('the step-through page', () => {
  before(async () => {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on('request', (request) => /^file:.*\.html$/.test(request.url()) || faults.push(request.url()));
  });

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  check('steps by key and mouse, showing the line, queues, console and rule', async () => {
    await openReport('ticks-before-promises');
    await stepUntil(/prints "sync"/);
    assert.match(await page.textContent('.source [aria-current]'), /'sync'/);
    assert.deepEqual(await textsOf('.chip b'), ['"tick"', '"promise"', '"immediate"']);
    assert.deepEqual(await consoleLines(), ['sync']);
    await press('Step back');
    assert.deepEqual(await consoleLines(), []);
    await stepUntil(/check-phase/);
    assert.equal(await page.textContent('.ring [aria-current=true]'), 'check');
    await page.keyboard.press('End');
    assert.deepEqual(await consoleLines(), ['sync', 'tick', 'promise', 'immediate']);
    assert.deepEqual(await textsOf('.chip'), []);
  });

  check('keeps its position in the fragment, and scrubs', async () => {
    await openReport('ticks-before-promises');
    await page.getByRole('slider').fill('4');
    const sentence = await page.textContent('.sentence');
    await page.waitForURL(/step=5$/);
    await page.reload();
    assert.equal(await page.textContent('.sentence'), sentence);
    await open('page.html', '#view=what&host=none&order=9&step=-3');
    assert.match(await page.textContent('.counter'), /^1 \//);
  });

  check('stops playing at a race, where the reader can take the other branch', async () => {
    await openReport('timeout-vs-immediate');
    await stepUntil(/A race/);
    await press('Step back');
    await press('Play');
    assert.match(await page.textContent('.reason'), /A race.*timer-due-or-not/);
    assert.equal(await page.getByRole('button', { name: 'Pause' }).count(), 0);
    await page.click('.branch.other');
    await page.keyboard.press('End');
    assert.deepEqual(await consoleLines(), ['timeout', 'immediate']);
  });

  check('draws every order, each leading to its run', async () => {
    await openReport('immediates-split-timeouts', { fragment: '#view=orders' });
    assert.equal(await page.locator('.leaf').count(), 6);
    await page.getByRole('link', { name: 'Order 4' }).click();
    await page.getByRole('heading', { name: 'order 4 of 6' }).waitFor();
  });

  check('shows Node and a browser side by side', async () => {
    await openReport('zero.json', { source: '{"main": [{"setTimeout": "one", "delay": 1}, {"setTimeout": "zero"}]}' });
    await press('Side by side');
    await page.keyboard.press('End');
    assert.deepEqual(await consoleLines('node'), ['one', 'zero']);
    assert.deepEqual(await consoleLines('browser'), ['zero', 'one']);
  });

  check('takes any legal order in the quiz, explains a wrong one, and keeps score', async () => {
    await openReport('timeout-vs-immediate', { fragment: '#view=quiz' });
    await press('Reset score');
    assert.doesNotMatch(await page.innerText('body'), /expect|races an immediate/);
    assert.match(await guess('timeout', 'immediate'), /Right\. There are 2 legal orders/);
    assert.match(await guess('immediate', 'timeout'), /Right/);
    await openReport('ticks-before-promises', { fragment: '#view=quiz' });
    assert.match(await guess('sync', 'promise', 'tick', 'immediate'), /mistake is in place 2.*ticks-before-microtasks/);
    assert.match(await guess('sync', 'tick'), /mistake is in place 3/);
    assert.match(await guess('sync', 'tick', 'promise', 'immediate'), /Right.*only one legal order, guaranteed/);
    assert.match(await page.textContent('.score'), /1 of 2/);
  });

  check('knows every order in the quiz, also those whose steps it does not hold', async () => {
    const main = [...'abcdef'].map((line) => ({ readFile: line }));
    await openReport('many.json', { source: JSON.stringify({ main }), fragment: '#view=quiz', options: patient });
    assert.match(await guess(...'dcefba'), /Right.*This page has 128 of them/);
    assert.match(await guess(...'fabcde'), /mistake is in place 1/);
  });

  check('shows hostile labels as text', async () => {
    const label = '</script><img src=x.png onerror=alert(1)><!--{{script}}&amp;';
    const source = JSON.stringify({ title: label, description: label, main: [{ then: [label] }, 'plain'] });
    await openReport('hostile.json', { source });
    assert.equal(await page.title(), label);
    await page.keyboard.press('End');
    assert.deepEqual(await consoleLines(), ['plain', label]);
    await press('All orders');
    assert.deepEqual(await textsOf('.tree .line'), ['plain', label]);
    await press('Quiz');
    assert.match(await guess('plain', label), /Right/);
    tickwise('quiz', 'hostile.json', '--sheet', 'sheet');
    await open('sheet/answers.html');
    assert.deepEqual(await textsOf('.printed li'), ['plain', label]);
  });

  check('keeps the document small for a run of 100,000 steps', async () => {
    const source = '{"main": {"repeat": 34000, "do": {"setImmediate": [{"add": "i"}, {"log": "{i}"}]}}}';
    await openReport('long.json', { source, fragment: '#step=34000' });
    assert.ok(Number((await page.textContent('.counter')).split('/')[1]) > 100_000);
    assert.match(await page.textContent('.lane[data-queue=immediate]'), /and 33\d\d\d more/);
    await page.keyboard.press('End');
    assert.equal((await consoleLines()).at(-1), '34000');
    assert.ok((await page.locator('*').count()) < 2000);
  });

  check("links a lesson to its pages, and drops the lesson's own scripts", async () => {
    const program = "```js\nsetTimeout(() => console.log('b'));\nconsole.log('a');\n```\n";
    const pictures = '![A dot](dot.svg) ![Elsewhere](../dot.svg)';
    writeFileSync(join(folder, 'dot.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
    const lesson = `# Mine\n\n<script>alert(1)</script>\n\n${program}\n## Next\n\n${program}\n${pictures}`;
    writeFileSync(join(folder, 'lesson.md'), lesson);
    tickwise('report', 'lesson.md', '-o', 'site');
    await open('site/index.html');
    assert.equal(await page.getByAltText('A dot').evaluate((image) => image.naturalWidth), 7);
    assert.equal(await page.getByRole('link', { name: 'Elsewhere' }).count(), 1);
    await page.getByRole('link', { name: 'Step through it' }).first().click();
    await page.getByRole('link', { name: 'Next puzzle' }).click();
    await page.getByRole('heading', { name: 'Next', exact: true }).waitFor();
    await stepUntil(/Line 14 prints "a"/);
  });

  check('fits a phone, and follows the dark theme', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await openReport('microtasks-between-timers');
    for (const view of ['Steps', 'Side by side', 'All orders', 'Quiz']) {
      await press(view);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 390, view);
    }
    assert.equal(await page.evaluate('getComputedStyle(document.documentElement).colorScheme'), 'dark');
  });
});
