// Sites: the catalogue as a course, and published lessons.

import assert from 'node:assert/strict';

import { fileUrl, report, save, serve } from './pages.js';

const serverUrl = await serve();

async function leaveAndComeBack(reader, urlOf) {
  const index = urlOf(`${report('course', '--level', '1')}/index.html`);
  await reader.open(index);
  assert.doesNotMatch(await reader.page.evaluate(() => document.body.innerText), /Script first|executor/);
  await reader.follow('Start the quiz');
  await reader.press('Switch between light and dark');
  await reader.press('browser');
  assert.match(await reader.guess('script start', 'script end', 'promise', 'timeout'), /Right/);
  await reader.follow('Next');
  assert.equal(await reader.text('.place'), '2 of 16');
  assert.deepEqual(await reader.texts('.switch [aria-pressed=true]'), ['browser', 'Quiz']);
  await reader.waitFor('.score', /1 of 1/);
  assert.equal(await reader.page.evaluate(() => document.documentElement.dataset.theme), 'dark');
  assert.match(await reader.guess('end'), /its executor, which runs at once/);
  assert.deepEqual(await reader.accessibilityFaults(), []);
  await reader.press('node@26');
  await reader.guess('then');
  assert.match(await reader.text('.score'), /1 of 2/);

  await reader.open(index);
  await reader.waitFor('.progress', /2 of 16 answered.*1 of 2/);
  assert.deepEqual((await reader.texts('.mark')).slice(0, 3), ['✓ right', '✗ try again', '']);
  assert.deepEqual(await reader.accessibilityFaults(), []);
  await reader.follow('Go on');
  assert.equal(await reader.text('.place'), '3 of 16');
  await reader.follow('Previous puzzle');
  await reader.waitFor('.feedback', /mistake is in place 1/);

  await reader.open(urlOf(`${report('other', '--level', '1', '--topic', 'microtasks')}/index.html`));
  assert.equal(await reader.text('.progress'), 'Start the quiz');

  await reader.open(index);
  await reader.press('Reset score');
  assert.deepEqual(reader.faults.splice(0), ['Forget every answer in this course?']);
  assert.match(await reader.text('.progress'), /2 of 16/);
  await reader.page.evaluate(() => (window.confirm = () => true));
  await reader.press('Reset score');
  await reader.follow('Start the quiz');
  await reader.waitFor('.score', /0 of 0/);
}

export const courseTests = {
  'keeps the score of a course that is opened from files': (reader) => leaveAndComeBack(reader, fileUrl),
  'keeps the score of a course on a server': (reader) => leaveAndComeBack(reader, serverUrl),

  async 'publishes linked lessons as GitHub shows them, without their scripts'(reader) {
    const program = "```js\nsetTimeout(() => console.log('b'));\nconsole.log('a');\n```\n";
    save('book/dot.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
    save('book/README.md', '# Book\n\nRead [the second](z.md), then [the first](a.md#타이머).\n');
    save('book/a.md', `# 하나\n\n이것은 한국어 수업입니다.\n\n## 타이머\n\n${program}`);
    save(
      'book/z.md',
      `---\ntitle: x\n---\n# Mine\n\n<script>alert(1)</script>\n\n[Down](#next-one) <a href="javascript:alert(1)">no</a>
2<sup onclick="alert(1)">10</sup> ~~old~~ <img src="dot.svg" alt="A dot" onload="alert(1)"> ![Elsewhere](../dot.svg)

- [x] read

| cell |
|---|
| a<br>b |

${program}
## Next one

${program}`,
    );
    await reader.open(fileUrl(`${report('site', 'book')}/index.html`));
    assert.deepEqual(await reader.texts('h2'), ['Mine', '하나']);
    await reader.follow('the first');
    assert.equal(await reader.page.evaluate(() => document.documentElement.lang), 'ko');
    assert.equal(await reader.page.$eval(':target', (node) => node.parentElement.textContent), '타이머');
    await reader.follow('☰ Book');
    await reader.follow('the second');
    assert.equal(await reader.page.$eval('img[alt="A dot"]', (image) => image.naturalWidth), 7);
    assert.deepEqual(await reader.texts('sup, del, [onclick], [href^=javascript]'), ['10', 'old']);
    assert.equal((await reader.page.$$('td br, input:checked, #next-one')).length, 3);
    assert.deepEqual(await reader.accessibilityFaults(), []);
    await reader.follow('Step through it');
    await reader.follow('Next puzzle');
    assert.equal(await reader.text('h1'), 'Mine: Next one');
    await reader.stepUntil(/Line 26 prints "a"/);
    await reader.follow('All puzzles');
    assert.equal(await reader.page.$eval(':target', (node) => node.id), 'try-z-next-one');
  },
};
