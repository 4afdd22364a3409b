// Usage: PLAYGROUND=FOLDER SUITE=$PWD/tests/playground/bench.js tests/page/run TICKWISE
//
// Pastes each puzzle of the course into the playground, and times the way from there to its orders and views in the
// document. That includes the pause for which the playground waits after a key.

import { launchers } from '../page/browsers.js';
import { tickwise } from '../page/pages.js';
import { Visitor, servePlayground } from './visitor.js';

const { puzzles } = JSON.parse(tickwise('list', '--format', 'json'));
const site = await servePlayground();

function noteAnswers() {
  const note = () => (window.answerMs = performance.now() - window.pastedAt);
  new MutationObserver(note).observe(document.body, { attributeFilter: ['data-state'] });
}

for (const [name, launch] of Object.entries(launchers)) {
  const browser = await launch();
  const visitor = new Visitor(await browser.newPage(), site);
  await visitor.page.setViewport({ width: 1280, height: 720 });
  await visitor.visit();
  await visitor.page.evaluate(noteAnswers);
  const times = [];
  for (const puzzle of puzzles) {
    await visitor.paste(puzzle.source); // It may have to load Node's library.
    const outcome = await visitor.paste(`${puzzle.source} `);
    if (outcome !== 'answered') throw new Error(`${puzzle.name}: ${await visitor.text('#refusal')}`);
    times.push({ name: puzzle.name, ms: Math.round(await visitor.page.evaluate(() => window.answerMs)) });
  }
  await browser.close();
  times.sort((one, other) => one.ms - other.ms);
  const at = (share) => times[Math.floor(share * times.length)].ms;
  const slowest = times.slice(-5).map((time) => `${time.name} ${time.ms} ms`);
  console.log(`${name}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms; slowest: ${slowest.join(', ')}`);
}
