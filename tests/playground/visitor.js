// A visitor to the playground, and the plainest server that there could be.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';

import { Reader } from '../page/reader.js';

export const folder = process.env.PLAYGROUND;

/** Serves the playground under a path, with no header but the type, and not even that for WebAssembly. */
export async function servePlayground() {
  const types = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
  const site = { asked: [], blog: '', missing: /^$/ };
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const name = pathname.endsWith('/') ? 'index.html' : basename(pathname);
    site.asked.push(name);
    if (name === 'blog.html') return response.writeHead(200, { 'content-type': 'text/html' }).end(site.blog);
    if (!existsSync(join(folder, name)) || site.missing.test(name)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': types[extname(name)] ?? 'application/octet-stream' });
    response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/tickwise/` });
}

/** The field of a link that holds a program. */
export const codeField = (text) => `code=${deflateRawSync(text).toString('base64url')}`;

export class Visitor extends Reader {
  constructor(page, site) {
    super(page, new RegExp(`^(data:|about:|blob:|file:|${site.url})`));
    this.site = site;
  }

  /** Waits until the page has caught up, and gives "answered" or "refused". */
  async settled() {
    const state = () => document.body.dataset.state !== 'busy' && document.body.dataset.state;
    return (await this.page.waitForFunction(state, { polling: 20 })).jsonValue();
  }

  async visit(rest = '') {
    await this.open(this.site.url + rest);
    return this.settled();
  }

  /** Replaces the program, and does not wait for the answer. */
  async startPaste(text) {
    await this.page.focus('.cm-content');
    await this.page.keyboard.down('Control');
    await this.key('a');
    await this.page.keyboard.up('Control');
    await this.page.$eval(
      '.cm-content',
      (editor, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        window.pastedAt = performance.now();
        editor.dispatchEvent(Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }));
      },
      text,
    );
  }

  async paste(text) {
    await this.startPaste(text);
    return this.settled();
  }

  async type(selector, text) {
    await this.page.type(selector, text);
    return this.settled();
  }

  async choose(selector, value) {
    await this.page.select(selector, value);
    return this.settled();
  }

  async program() {
    return (await this.texts('.cm-line')).join('\n');
  }

  /** Each order of the first host, or of the one named, with blanks between its lines. */
  orders(host) {
    const section = host ? `[aria-label="Orders on ${host}"]` : '#orders section:first-child';
    return this.page.$$eval(`${section} li`, (rows) =>
      rows.map((row) => [...row.querySelectorAll('code')].map((line) => line.textContent).join(' ')),
    );
  }

  /** The link and the frame's markup, from the dialog. */
  async share() {
    await this.press('Share');
    await this.page.waitForSelector('dialog input');
    const values = await this.page.$$eval('dialog input', (inputs) => inputs.map((input) => input.value));
    await this.press('Close');
    return values;
  }

  /** The file that Save offers, taken before the browser would download it. */
  async save() {
    await this.page.evaluate(() => {
      window.saved = new Promise((resolve) => (URL.createObjectURL = (blob) => resolve(blob.text()) ?? '#'));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press('Save');
    return this.page.evaluate(() => window.saved);
  }

  async openPuzzles() {
    await this.press('Puzzles');
    await this.page.waitForSelector('dialog li');
  }
}
