// Usage: node tidy.mjs BUILD_DIR JOBS FILE...
//
// Runs clang-tidy on C++ files. Most of its time goes to the standard library's headers, so the files of one
// folder are checked as one unit that includes them all, just as the build compiles them. All the headers are one
// more unit, which shows if two define the same name: the linker would silently mix up the two.

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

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

/** The options of the whole build. No two targets give one macro or header different meanings. */
function buildFlags() {
  /** @type {{ command: string, file: string }[]} */
  const commands = JSON.parse(readFileSync(path.join(buildFolder, 'compile_commands.json'), 'utf8'));
  return new Set(commands.flatMap(({ command, file }) => (file.endsWith('.c') ? [] : meaningfulFlags(command))));
}

/**
 * What only Emscripten builds needs headers that the native build does not have.
 * @param {string} file
 */
const isCheckable = (file) => file.endsWith('pp') && !file.includes('platform/wasm/');

/** The headers, and the source files of each folder, the largest group first. */
function filesByFolder() {
  /** @type {Map<string, string[]>} */
  const folders = new Map();
  for (const file of requested.filter(isCheckable).map((name) => path.resolve(name))) {
    const group = file.endsWith('.hpp') ? '' : path.dirname(file);
    folders.set(group, [...(folders.get(group) ?? []), file]);
  }
  return [...folders.values()].sort((left, right) => right.length - left.length);
}

/**
 * @param {string[]} files
 * @returns {Promise<{ passed: boolean, text: string }>}
 */
function tidy(files) {
  const joined = path.join(buildFolder, 'tidy', `${path.relative(root, files[0])}.cpp`);
  mkdirSync(path.dirname(joined), { recursive: true });
  writeFileSync(joined, files.map((file) => `#include "${file}"\n`).join(''));
  const ours = `^${root.replace(/[^\w/-]/g, '\\$&')}/(cli|cmake|oracle|playground|reports|sim|tests)/`;
  const config = [path.join(path.dirname(files[0]), '.clang-tidy')].find(existsSync) ?? '.clang-tidy';
  const options = ['--quiet', `--config-file=${config}`, `--header-filter=${ours}`, joined, '--', '-w', ...flags];
  return new Promise((resolve) => {
    execFile('clang-tidy', options, { maxBuffer: Infinity }, (error, stdout) => {
      resolve({ passed: !error, text: stdout || (error?.message ?? '') });
    });
  });
}

/** @param {string[][]} queue */
async function work(queue) {
  for (let files = queue.shift(); files; files = queue.shift()) {
    const { passed, text } = await tidy(files);
    if (passed) continue;
    process.stdout.write(text.replaceAll(`${root}/`, ''));
    process.exitCode = 1;
  }
}

// Nothing in the build includes the public header, but the sample of a user's project does.
const flags = buildFlags().add(`-I${root}/packaging/include`);
const queue = filesByFolder();
await Promise.all(Array.from({ length: Number(jobs) }, () => work(queue)));
