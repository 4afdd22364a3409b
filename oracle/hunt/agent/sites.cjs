// Reads places in the user's code from stacks.
'use strict';

const { isAbsolute, relative } = require('path');
const { fileURLToPath } = require('url');
const { settings } = require('./run.cjs');

/** @typedef {{name: string, file: string, line: string}} Frame */

const runnerFile =
  /^node:internal\/(test_runner|modules)\/|\/node_modules\/(mocha|tape|ava|tinypool|@?vitest|@jest|jest-[\w-]+)\//;

/** @param {string} file */
function fromRoot(file) {
  const path = file.startsWith('file:') ? fileURLToPath(file) : file;
  return isAbsolute(path) ? relative(settings.root, path) : path;
}

/**
 * A stack's text has been through the runner's source maps, which its call sites have not.
 * @param {unknown} stack
 * @returns {Frame[]}
 */
function framesOf(stack) {
  return [...String(stack).matchAll(/^\s+at (?:async )?(?:(.*?) \()?(.+?):(\d+):\d+\)?$/gm)]
    .map(([, name = '', file, line]) => ({ name, file, line }))
    .filter(({ file }) => !file.startsWith(__dirname));
}

/** @param {Frame} frame */
const isNodes = ({ file }) => file.startsWith('node:');

/** @param {Frame} frame */
const isProjects = (frame) => !isNodes(frame) && !fromRoot(frame.file).includes('node_modules/');

/** @param {Frame | undefined} frame */
const siteOf = (frame) => frame && `${fromRoot(frame.file)}:${frame.line}`;

/**
 * The innermost place in the project's own code.
 * @param {unknown} stack
 */
const projectSite = (stack) => siteOf(framesOf(stack).find(isProjects));

/**
 * Captures the stack above a function. Its text is made when it is first read.
 * @param {Function} callee
 * @param {number} depth
 */
function captureStack(callee, depth) {
  /** @type {{stack?: unknown}} */
  const holder = {};
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, 'stackTraceLimit', depth);
  Error.captureStackTrace(holder, callee);
  Reflect.set(Error, 'stackTraceLimit', limit);
  return holder;
}

/**
 * Whether a test runner or Node's module loader made the call that led to a function.
 * @param {Function} callee
 */
function isCalledByRunner(callee) {
  const prepare = Error.prepareStackTrace;
  if (!Reflect.set(Error, 'prepareStackTrace', (/** @type {Error} */ _, /** @type {unknown} */ calls) => calls)) {
    return false;
  }
  const { stack } = captureStack(callee, 9);
  Error.prepareStackTrace = prepare;
  for (const call of Array.isArray(stack) ? stack : []) {
    const file = call.getFileName() ?? 'node:';
    if (runnerFile.test(file)) return true;
    if (!file.startsWith('node:')) return false;
  }
  return false;
}

module.exports = { captureStack, framesOf, fromRoot, isCalledByRunner, isNodes, isProjects, projectSite, siteOf };
