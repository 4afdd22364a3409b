// One browser tab, and what a reader can do and see in it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export class Reader {
  /** Console errors, uncaught errors, dialogs, and requests for anything but a page of the test's. */
  faults = [];

  /**
   * @param {import('puppeteer-core').Page} page
   * @param {RegExp} ours The URLs that it may ask for.
   */
  constructor(page, ours = /^(data:|about:|(file:|http:\/\/127\.0\.0\.1:).*\.html(#|$))/) {
    this.page = page;
    page.setDefaultTimeout(120_000);
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('dialog', (dialog) => this.faults.push(dialog.message()) && dialog.dismiss());
    page.on('request', (request) => ours.test(request.url()) || this.faults.push(request.url()));
  }

  async open(url) {
    await this.page.goto('about:blank');
    await this.page.goto(url);
  }

  /** Of the elements that are rendered. */
  texts(selector) {
    return this.page.$$eval(selector, (nodes) =>
      nodes.filter((node) => node.checkVisibility()).map((node) => node.textContent),
    );
  }

  async text(selector) {
    return (await this.texts(selector)).join('\n');
  }

  consoleLines(host) {
    return this.texts(`.pane${host ? `[aria-label^="${host}"]` : ''} .console .line`);
  }

  async key(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** Clicks the first button or link of that name with the mouse. */
  async press(name, scope = 'body') {
    const target = await this.page.evaluateHandle(
      (wanted, within) =>
        [...document.querySelectorAll(`${within} :is(button, a):not([aria-disabled=true])`)].find(
          (node) => (node.getAttribute('aria-label') ?? node.textContent).trim() === wanted,
        ),
      name,
      scope,
    );
    assert.ok(target.asElement(), `nothing is named ${name}`);
    await target.click();
  }

  /** Follows a link to another page. A change of the fragment also counts as a navigation, so it waits for the path. */
  async follow(name) {
    const from = await this.page.evaluate(() => location.pathname);
    await this.press(name);
    const hasArrived = (path) => location.pathname !== path && document.readyState === 'complete';
    await this.page.waitForFunction(hasArrived, { polling: 20 }, from);
  }

  async waitFor(selector, pattern) {
    const matches = (where, source) => new RegExp(source).test(document.querySelector(where)?.textContent ?? '');
    await this.page.waitForFunction(matches, { polling: 20 }, selector, pattern.source);
  }

  async back(selector, pattern) {
    await this.page.evaluate(() => history.back());
    await this.waitFor(selector, pattern);
  }

  async stepUntil(pattern) {
    for (let step = 0; !pattern.test(await this.text('.reason')); step++) {
      assert.ok(step < 60, `no step matches ${pattern}`);
      await this.key('ArrowRight');
    }
  }

  async guess(...lines) {
    await this.press('Start over');
    for (const line of lines) await this.press(line, '.bank');
    await this.press('Check');
    return this.text('.feedback');
  }

  /** Whether the middle of each such element can be seen, with nothing scrolled. */
  inView(selector) {
    return this.page.$$eval(selector, (nodes) => {
      const isSeen = (node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      return nodes.length > 0 && nodes.every(isSeen);
    });
  }

  async accessibilityFaults() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axeSource);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ iframes: false, preload: false, resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)} ${nodes[0].failureSummary}`);
    });
  }
}
