// The view Quiz.

import assert from 'node:assert/strict';

import { fileUrl, pageOf, tickwise } from './pages.js';

export const quizTests = {
  async 'takes any legal order in the quiz'(reader) {
    await reader.open(pageOf('timeout-vs-immediate') + '#view=quiz');
    assert.doesNotMatch(await reader.page.evaluate(() => document.body.innerText), /expect|races an immediate/);
    assert.match(await reader.guess('timeout', 'immediate'), /Right\. There are 2 legal orders/);
    assert.match(await reader.guess('immediate', 'timeout'), /Right/);
  },

  async 'explains a wrong guess, and returns to it from the steps'(reader) {
    await reader.open(pageOf('chains-take-turns') + '#view=quiz');
    assert.match(await reader.guess('a1', 'b1'), /Right so far, but more lines are printed/);
    const feedback = await reader.guess('a1', 'a2', 'b1', 'b2');
    assert.match(feedback, /mistake is in place 2.*could join only when .* prints "a1".*A link of a chain/);
    assert.match(await reader.text('.score'), /0 of 1/);
    assert.deepEqual(await reader.accessibilityFaults(), []);
    await reader.press('See that step');
    await reader.waitFor('.sentence', /prints "b1"/);
    await reader.back('.feedback', /mistake is in place 2/);
  },

  async 'keeps the tiles in place, so that a double tap places one'(reader) {
    await reader.open(pageOf('one-microtask-queue') + '#view=quiz');
    await reader.page.click('.bank .tile', { count: 2 });
    assert.equal((await reader.texts('.answer .tile')).length, 1);
  },

  async 'knows every order in the quiz, also those whose steps it does not hold'(reader) {
    const main = [...'abcdef'].map((line) => ({ readFile: line }));
    await reader.open(pageOf('many.json', JSON.stringify({ main })) + '#view=quiz');
    assert.match(await reader.guess(...'dcefba'), /Right.*This page has 128 of them/);
    assert.match(await reader.guess(...'fabcde'), /mistake is in place 1/);
    await reader.press('Steps');
    await reader.stepUntil(/A race.*Only some orders were traced/);
  },

  async 'shows hostile labels as text'(reader) {
    const label = '</script><img src=x.png onerror=alert(1)><!--{{script}}&amp;';
    const source = JSON.stringify({ title: label, description: label, main: [{ then: [label] }, 'plain'] });
    await reader.open(pageOf('hostile.json', source));
    assert.equal(await reader.page.title(), label);
    await reader.key('End');
    assert.deepEqual(await reader.consoleLines(), ['plain', label]);
    await reader.press('All orders');
    assert.deepEqual(await reader.texts('.tree .line'), ['plain', label]);
    await reader.press('Quiz');
    assert.match(await reader.guess('plain', label), /Right/);
    tickwise('quiz', 'hostile.json.out/hostile.json', '--sheet', 'sheet');
    await reader.open(fileUrl('sheet/answers.html'));
    assert.deepEqual(await reader.texts('.printed li'), ['plain', label]);
    assert.deepEqual(await reader.accessibilityFaults(), []);
  },
};
