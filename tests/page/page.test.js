import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { launchers } from './browsers.js';
import { courseTests } from './course.js';
import { quizTests } from './quiz.js';
import { Reader } from './reader.js';
import { stepTests } from './steps.js';

for (const [name, launch] of Object.entries(launchers)) {
  describe(`the pages in ${name}`, () => {
    let browser;
    let reader;
    before(async () => {
      browser = await launch();
      reader = new Reader(await browser.newPage());
    });
    after(() => browser?.close());

    for (const [title, body] of Object.entries({ ...stepTests, ...quizTests, ...courseTests })) {
      it(title, async (context) => {
        if (/firefox\/1[0-4]\d\./i.test(await browser.version()))
          return context.skip("Puppeteer cannot drive this Firefox; Debian's security updates have a newer one");
        await reader.page.setViewport({ width: 1280, height: 720 });
        await body(reader);
        assert.deepEqual(reader.faults.splice(0), []);
      });
    }
  });
}
