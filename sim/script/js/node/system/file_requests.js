// The three forms of a call of the `fs` binding: at once, with a callback, and with a promise.
'use strict';

const { block } = require('../../shared/work');
const { fact, load } = require('../library/modules');
const { shapeOf } = require('../library/shapes');
const { peek, standardPaths } = require('./descriptors');
const { locate } = require('./file_calls');
const { Fault, pathIn, pathOf } = require('./files');
const { Call, runNow } = require('./races');

/** @typedef {import('./races').Work} Work */
/** @typedef {{ syscall: string, path?: string, dest?: string }} Subject What its error names. */
/** @typedef {Work & Subject & { api?: string, present?: (result: any) => unknown }} Request */

/** @type {(code: string) => [errno: number, words: string]} */
function describe(code) {
  const [errno, [, words]] = fact('errors').find((/** @type {any} */ [, [name]]) => name === code);
  return [errno, words];
}

/** @type {(code: string, subject: Subject) => Error} */
function errorOf(code, { syscall, path, dest }) {
  const [errno, words] = describe(code);
  const paths = `${path === undefined ? '' : ` '${path}'`}${dest === undefined ? '' : ` -> '${dest}'`}`;
  const error = Object.assign(new Error(`${code}: ${words}, ${syscall}${paths}`), { errno, code, syscall });
  return Object.assign(error, path !== undefined && { path }, dest !== undefined && { dest });
}

/** @param {string | Uint8Array} path */
function textOf(path) {
  if (typeof path === 'string') return path.toWellFormed();
  const text = binding('engine').decodeUtf8(path);
  return text.includes('\ufffd') ? unsupported('a path that is not UTF-8') : text;
}

/**
 * What a call on a path touches, as the files stand now.
 * @param {'sees' | 'lists' | 'changes'} use
 * @param {string} path
 * @returns {Partial<Work>}
 */
function touching(use, path, follows = true) {
  if (path in standardPaths) return { changes: [`/dev/fd/${standardPaths[path]}`] };
  const place = locate(path, follows);
  const paths = new Set([place.rest.reduce(pathIn, pathOf(place)), place.entry?.path ?? []].flat());
  return { sees: place.links, [use]: [...paths, ...(use === 'sees' ? place.links : [])] };
}

/**
 * The same for a descriptor. The calls on one race, since they share its position and may close it.
 * @type {(use: 'sees' | 'changes' | undefined, descriptor: number) => Partial<Work>}
 */
function touchingOpen(use, descriptor) {
  if (descriptor !== (descriptor | 0) || descriptor < 0) load('internal/validators').validateInt32(descriptor, 'fd', 0);
  const touches = { sees: /** @type {string[]} */ ([]), changes: [`/dev/fd/${descriptor}`] };
  const path = peek(descriptor)?.entry.path;
  if (path && use) touches[use].push(path);
  return touches;
}

/** @type {(request: Request, done: (error: Error | null, result?: unknown) => void) => void} */
function start(request, done) {
  new Call(request).submit(request.api ?? `fs.${request.syscall}`, ({ fault, result }) => {
    if (!fault) return done(null, request.present ? request.present(result) : result);
    const error = errorOf(fault.code, request);
    error.stack = `Error: ${error.message}`; // None of the program's code was running.
    return done(error);
  });
}

/** @type {(request: Request, context?: any) => unknown} Older versions want a failure in the context, not thrown. */
function performNow(request, context) {
  block(0.03);
  try {
    const result = runNow(request);
    return request.present ? request.present(result) : result;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    if (Object(context) !== context) throw errorOf(fault.code, request);
    return void Object.assign(context, { errno: describe(fault.code)[0], syscall: request.syscall });
  }
}

/**
 * @param {Request} request
 * @param {any} form A request object, the symbol that asks for a promise, or neither.
 * @param {any} [context]
 * @returns {any}
 */
function perform(request, form, context) {
  if (form === shapeOf('fs').kUsePromises) {
    return new Promise((resolve, reject) => start(request, (error, result) => (error ? reject(error) : resolve(result))));
  }
  if (Object(form) !== form) return performNow(request, context);
  return start(request, (error, result) => (result === undefined ? form.oncomplete(error) : form.oncomplete(null, result)));
}

/**
 * Makes a function of a binding.
 * @param {number} count How many arguments come before the form.
 * @param {(...values: any[]) => Request} describeCall
 */
const inThreeForms = (count, describeCall) => (/** @type {any[]} */ ...values) =>
  perform(binding('work').waive(() => describeCall(...values)), values[count], values[count + 1]);

module.exports = { describe, errorOf, inThreeForms, perform, start, textOf, touching, touchingOpen };
