// Usage: node tidy.mjs BUILD_DIR JOBS FILE...
//
// Runs clang-tidy on C++ source files. Most of its time goes to the standard library's headers, so the files of one
// folder are checked as one unit that includes them all.

import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {{ files: string[], flags: Set<string> }} Unit */

const root = process.cwd();
const [buildFolder, jobs, ...requested] = process.argv.slice(2);

/**
 * The options of a compiler command that say what the code means, each as one word.
 * @param {string} command
 */
function meaningfulFlags(command) {
  const words = command.replaceAll('-isystem ', '-isystem').match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/\\(.)|"/g, '$1'));
  return unquoted.filter((word) => /^-(I|D|isystem|std=)/.test(word) && word !== '-DNDEBUG');
}

/** One unit for each folder. A file that this build leaves out gets the options of its folder, or else of all. */
function unitsByFolder() {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readFileSync(path.join(buildFolder, 'compile_commands.json'), 'utf8'));
  const compiled = commands.filter(({ file }) => file.endsWith('.cpp'));
  /** @type {Map<string, string[]>} */
  const folders = new Map();
  for (const file of requested.map((name) => path.resolve(name))) {
    folders.set(path.dirname(file), [...(folders.get(path.dirname(file)) ?? []), file]);
  }
  return [...folders].map(([folder, files]) => {
    const neighbours = compiled.filter(({ file }) => path.dirname(file) === folder);
    const models = neighbours.length > 0 ? neighbours : compiled;
    return { files, flags: new Set(models.flatMap(({ command }) => meaningfulFlags(command))) };
  });
}

/**
 * @param {Unit} unit
 * @returns {Promise<{ passed: boolean, text: string }>}
 */
function tidy({ files, flags }) {
  const joined = path.join(buildFolder, 'tidy', path.relative(root, files[0]));
  mkdirSync(path.dirname(joined), { recursive: true });
  writeFileSync(joined, files.map((file) => `#include "${file}"\n`).join(''));
  const ours = `^${root.replace(/[^\w/-]/g, '\\$&')}/(cli|cmake|oracle|reports|sim|tests)/`;
  const options = ['--quiet', '--config-file=.clang-tidy', `--header-filter=${ours}`, joined, '--', '-w', ...flags];
  return new Promise((resolve) => {
    execFile('clang-tidy', options, { maxBuffer: Infinity }, (error, stdout) => {
      resolve({ passed: !error, text: stdout || (error?.message ?? '') });
    });
  });
}

/** @param {Unit[]} queue */
async function work(queue) {
  for (let unit = queue.shift(); unit; unit = queue.shift()) {
    const { passed, text } = await tidy(unit);
    const clash = text.match(/^.*\[clang-diagnostic-error\]$/m);
    if (clash && unit.files.length > 1) {
      // Two files may use one local name. That is legal, so they are checked in smaller units.
      console.error(`note: splitting a folder whose files do not compile as one: ${clash[0]}`);
      const { files, flags } = unit;
      queue.push(...[0, 1].map((half) => ({ flags, files: files.filter((_, index) => index % 2 === half) })));
    } else if (!passed) {
      process.stdout.write(text.replaceAll(`${root}/`, ''));
      process.exitCode = 1;
    }
  }
}

const queue = unitsByFolder().sort((left, right) => right.files.length - left.files.length);
await Promise.all(Array.from({ length: Number(jobs) }, () => work(queue)));
