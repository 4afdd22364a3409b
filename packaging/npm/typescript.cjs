// Usage: node typescript.cjs FILE COPY
//
// Prints the TypeScript in COPY as JavaScript, compiled by the user's esbuild as if it lay at FILE. Every statement
// stays in its place, and every comment that speaks to Tickwise is kept. If it fails, it prints "LINE COLUMN CAUSE".
'use strict';

const fs = require('node:fs');
const { SourceMap } = require('node:module');
const { projectOf } = require('./project.cjs');

/** Where a line end would change what JavaScript means. */
const noBreakAfter = /\b(?:async|break|continue|return|throw|using|yield)\s*$/;
const noBreakBefore = /^\s*(?:\+\+|--|=>)/;
const directive = /^\s*(?:\/\/\s*(?:tickwise|input)\s*:.*|\/\*\s*(?:tickwise|input)\s*:.*?\*\/)/i;

/**
 * It does not look beside FILE, since checking a program must never run code that came with it.
 * @returns {typeof import('esbuild')}
 */
function findEsbuild() {
  let found;
  try {
    found = require.resolve('esbuild', { paths: [__dirname, process.cwd()] });
  } catch {
    throw new Error('TypeScript needs esbuild; run "npm install --save-dev esbuild"');
  }
  return require(found);
}

/**
 * Spreads minified code out again, moving each token on to the line and column that its source map gives.
 * @param {string} code
 * @param {SourceMap} map
 */
function restorePlaces(code, map) {
  /** @type {string[]} */
  const lines = [];
  for (const [row, text] of code.trimEnd().split('\n').entries()) {
    let line = '';
    let start = 0;
    // A later row may start inside a template literal.
    for (let column = row === 0 ? 0 : 1; column < text.length; column++) {
      const entry = map.findEntry(row, column);
      if (!('originalLine' in entry) || entry.generatedLine !== row || entry.generatedColumn !== column) continue;
      line += text.slice(start, column);
      start = column;
      const before = text.slice(Math.max(column - 10, 0), column);
      const mayBreak = !noBreakAfter.test(before) && !noBreakBefore.test(text.slice(column, column + 3));
      for (; mayBreak && lines.length < entry.originalLine; line = '') lines.push(line);
      if (lines.length === entry.originalLine) line = line.padEnd(entry.originalColumn);
    }
    lines.push(line + text.slice(start));
  }
  return lines;
}

/**
 * Refuses what tsc would write as code with another order than esbuild's.
 * @param {(options?: import('esbuild').TransformOptions) => { code: string }} transform
 * @param {ReturnType<typeof projectOf>} project
 */
function requireSameOrder(transform, { keepsImportsInPlace, oldTarget }) {
  const { code } = transform();
  const way = 'or give Tickwise the JavaScript that tsc writes';
  if (oldTarget && code !== transform({ supported: { 'async-generator': false, 'for-await': false } }).code) {
    const cause = `for the target ${oldTarget}, tsc gives "for await" and async generators another order`;
    throw new Error(`${cause}; set a target of ES2018 or later in tsconfig.json, ${way}`);
  }
  const statements = code.split('\n').filter((line) => /^[\w$([]/.test(line) && !/^export [*{]/.test(line));
  const isImport = statements.map((line) => /^import /.test(line));
  if (keepsImportsInPlace && isImport.includes(false) && isImport.includes(true, isImport.indexOf(false))) {
    throw new Error(`an import follows other code, which tsc runs first and esbuild does not; move it up, ${way}`);
  }
}

/**
 * @param {string} file
 * @param {string} source
 */
function compile(file, source) {
  const project = projectOf(file);
  /** @type {(options?: import('esbuild').TransformOptions) => import('esbuild').TransformResult} */
  const transform = (options) =>
    findEsbuild().transformSync(source, {
      loader: 'ts',
      sourcefile: file,
      // Lowering any syntax could change how many microtasks it takes.
      target: 'esnext',
      tsconfigRaw: JSON.stringify({ compilerOptions: project.compilerOptions }),
      legalComments: 'none',
      logLevel: 'silent',
      ...options,
    });
  requireSameOrder(transform, project);
  const wasModule = project.commonJs && /^(import|export) /m.test(transform().code);
  const { code, map } = transform({
    format: project.commonJs ? 'cjs' : undefined,
    supported: { 'dynamic-import': !project.importRequires },
    minifyWhitespace: true,
    sourcemap: 'external',
  });
  const lines = restorePlaces(code, new SourceMap(JSON.parse(map)));
  if (wasModule) lines[0] = `"use strict";${lines[0]}`;
  for (const [index, line] of source.split(/\r?\n/).entries()) {
    const [comment] = line.match(directive) ?? [];
    if (comment) lines[lines[index] ? lines.length : index] = comment;
  }
  return `${lines.join('\n')}\n`;
}

const [file, copy] = process.argv.slice(2);
try {
  process.stdout.write(compile(file, fs.readFileSync(copy, 'utf8')));
} catch (error) {
  const { errors: [first] = [], message } = /** @type {import('esbuild').TransformFailure} */ (error);
  process.stdout.write(
    first?.location ? `${first.location.line} ${first.location.column + 1} ${first.text}` : `0 0 ${message}`,
  );
  process.exitCode = 1;
}
