// The pages under test, written once for both browsers.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const folder = mkdtempSync(join(tmpdir(), 'tickwise-page-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const tickwise = (...args) => execFileSync(process.env.TICKWISE, args, { cwd: folder, stdio: 'pipe' });
export const fileUrl = (file) => pathToFileURL(join(folder, file)).href;

export function save(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

/** Reports `args` to `output` unless that has been done, and returns `output`. */
export function report(output, ...args) {
  if (!existsSync(join(folder, output))) tickwise('report', ...args, '-o', output, '--max-search-time', '60000');
  return output;
}

/** The URL of the page of a built-in puzzle, or of `source` saved as `name`. Each has its own folder and score. */
export function pageOf(name, source, ...options) {
  save(`${name}.out/${name}`, source ?? '');
  return fileUrl(report(`${name}.out/page.html`, source ? `${name}.out/${name}` : name, ...options));
}

/** Serves the pages on the loopback address. */
export async function serve() {
  const server = createServer(({ url }, response) => {
    const file = join(folder, new URL(url, 'http://127.0.0.1').pathname);
    if (!file.endsWith('.html') || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (file) => `http://127.0.0.1:${server.address().port}/${file}`;
}
