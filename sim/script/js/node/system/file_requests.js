// The three forms of a call of the `fs` binding: at once, with a callback, and with a promise.
'use strict';

const { isTracked } = require('../../shared/tracker');
const { block, charge } = require('../../shared/work');
const { bytesOf, present } = require('../library/bytes');
const { fact, load } = require('../library/modules');
const { shapeOf } = require('../library/shapes');
const { peek, standardPaths } = require('./descriptors');
const { locate } = require('./file_calls');
const { Fault, pathIn, pathOf } = require('./files');
const { Call, runNow } = require('./races');
const { watches } = require('./watches');

const { waive } = binding('work');

const nsPerByte = 0.6;

/** @typedef {import('./races').Work} Work */
/** @typedef {{ syscall: string, path?: string, dest?: string }} Subject What its error names. */

/**
 * @typedef {object} Delivery
 * @property {string} [api] Its name in a trace.
 * @property {number} [size] The bytes that it copies.
 * @property {(result: any) => unknown} [present] Makes the result for the library, once the loop hears of it.
 * @property {boolean} [isPlayed] It belongs to a chain that the pool has run, so it ends at once. See file_chains.js.
 */
/** @typedef {Work & Subject & Delivery} Request */

/** @type {(() => void)[] | undefined} During a job's callback, the callbacks of the played requests that it makes. */
let played;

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
  return text.includes('\ufffd') ? unsupported('a path that is not UTF-8', 'give it as a string') : text;
}

/** @type {(text: string, encoding: unknown) => unknown} */
const named = (text, encoding) => (!encoding || encoding === 'utf8' ? text : present(bytesOf(text), encoding));

/**
 * What a call on a path touches, as the files stand now.
 * @param {'sees' | 'lists' | 'changes'} use
 * @param {string} path
 * @returns {Partial<Work>}
 */
function touching(use, path, follows = true) {
  if (path in standardPaths) return { changes: [`/dev/fd/${standardPaths[path]}`] };
  const place = locate(path, follows);
  const { entry, folder, links, name, rest } = place;
  const paths = [rest.reduce(pathIn, pathOf(place))];
  if (entry && (entry.parent !== folder || entry.name !== name)) paths.push(entry.path); // A hard link.
  return use === 'sees' ? { sees: paths.concat(links) } : { sees: links, [use]: paths };
}

/**
 * The same for a descriptor. The calls on one race, since they share its position and may close it.
 * @type {(use: 'sees' | 'changes' | undefined, descriptor: number) => Partial<Work>}
 */
function touchingOpen(use, descriptor) {
  if (descriptor !== (descriptor | 0) || descriptor < 0) load('internal/validators').validateInt32(descriptor, 'fd', 0);
  const [file, isToken] = [peek(descriptor), isTracked && descriptor > 2];
  const changes = isToken ? [] : [`/dev/fd/${descriptor}`];
  const touches = { sees: /** @type {string[]} */ ([]), changes, file: isToken ? file : undefined };
  const path = file?.entry.path;
  if (path && use) touches[use].push(path);
  return touches;
}

const standardOutput = '/dev/fd/1';

/** @param {() => void} print A thread of the pool may write before or after it. */
const raceToPrint = (print) => void runNow({ changes: [standardOutput], onlyWrites: true, steps: [print] });

/** @type {(request: Request, done: (error: Error | null, result?: any) => void, isPromised?: boolean) => void} */
function start(request, done, isPromised = false) {
  const call = waive(() => new Call(request));
  function finish() {
    const { fault, result } = call.outcome;
    if (!fault) return done(null, request.present ? request.present(result) : result);
    const error = errorOf(fault.code, request);
    error.stack = `Error: ${error.message}`; // None of the program's code was running.
    return done(error);
  }
  if (request.isPlayed && (isPromised || played)) {
    call.advance();
    return isPromised ? finish() : void played?.push(finish);
  }
  if (request.changes?.includes(standardOutput)) require('../console/console').printThrough(raceToPrint);
  if (watches.size > 0 && request.changes) require('./inotify').anticipate(call);
  // The time of a small request covers its bytes.
  const workMs = Math.floor(((request.size ?? 0) * nsPerByte) / 1e5) / 10;
  return call.submit(request.api ?? `fs.${isPromised ? 'promises.' : ''}${request.syscall}`, workMs, () => {
    const waiting = (played = [finish]);
    try {
      while (waiting.length > 0) waiting.shift()?.();
    } finally {
      played = undefined;
    }
  });
}

/** @type {(request: Request, context?: any) => unknown} Older versions want a failure in the context, not thrown. */
function performNow(request, context) {
  block(0.03);
  if (request.size) charge(request.size * nsPerByte);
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
    return new Promise((resolve, reject) =>
      start(request, (error, result) => (error ? reject(error) : resolve(result)), true));
  }
  if (Object(form) !== form) return performNow(request, context);
  return start(request, (error, result) =>
    (result === undefined ? form.oncomplete(error) : form.oncomplete(null, result)));
}

/**
 * Makes a function of a binding.
 * @param {number} count How many arguments come before the form.
 * @param {(...values: any[]) => Request} describeCall
 */
const inThreeForms = (count, describeCall) => (/** @type {any[]} */ ...values) =>
  perform(waive(() => describeCall(...values)), values[count], values[count + 1]);

module.exports = { describe, errorOf, inThreeForms, named, perform, start, textOf, touching, touchingOpen };
