// Runs the program under test, which TICKWISE names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const here = fileURLToPath(new URL('.', import.meta.url));

/** Starts `tickwise hunt`. The result's `ended` resolves to its status and output. */
export function start(words, { cwd = here, env = {} } = {}) {
  const child = spawn(process.env.TICKWISE, ['hunt', ...words], {
    cwd,
    env: { ...process.env, NODE_TEST_CONTEXT: undefined, GITHUB_ACTIONS: undefined, ...env },
  });
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], out, error]) => ({ status, out, error })) };
}

/** Gives the JSON report, with the status and standard error beside its keys. */
export async function hunt(options, command, surroundings) {
  const { status, out, error } = await start(['--format', 'json', ...options, '--', ...command], surroundings).ended;
  return { status, error, ...(out === '' ? {} : JSON.parse(out)) };
}

/** A folder with these files, which is removed when the test ends. */
export function folderWith(context, files) {
  const folder = mkdtempSync(join(tmpdir(), 'hunt test '));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
