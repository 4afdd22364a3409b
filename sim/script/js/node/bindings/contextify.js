// `vm` in the program's one context.
'use strict';

const { refuse } = require('../library/refusals');

const engine = binding('engine');

/** @type {(filename: string, cachedData: unknown, producesCache: boolean) => string} Only built-ins have no name. */
function nameOf(filename, cachedData, producesCache) {
  if (cachedData !== undefined || producesCache) unsupported("V8's cache of compiled code", 'leave out cachedData');
  return filename || '<anonymous>';
}

/** @param {number} offset The engine counts lines by blank ones before the text. */
const lineAt = (offset) => Math.min(Math.max(offset, 0), 2 ** 20) + 1;

class ContextifyScript {
  #code;
  #file;
  #line;

  constructor(code, filename, lineOffset, _columnOffset, cachedData, producesCache) {
    [this.#code, this.#file, this.#line] = [code, nameOf(filename, cachedData, producesCache), lineAt(lineOffset)];
    binding('modules').checkScript(this.#file, code, this.#line);
  }

  /** @param {number} timeout */
  runInThisContext(timeout) {
    if (timeout !== -1) unsupported('the timeout of vm', 'leave it out');
    return engine.evaluate(this.#code, this.#file, this.#line);
  }

  /** @type {(context: object | null, timeout: number) => unknown} */
  runInContext(context, timeout) {
    return context === null
      ? ContextifyScript.prototype.runInThisContext.call(this, timeout)
      : refuse('contextify.runInContext');
  }
}

function compileFunction(code, filename, lineOffset, _column, cachedData, producesCache, _in, scopes, names = []) {
  const file = nameOf(filename, cachedData, producesCache);
  const line = lineAt(lineOffset);
  // The two texts are both valid only if the body closes no brace that it has not opened.
  binding('modules').checkScript(file, `(function (${names.join(', ')}) {${code}\n})`, line);
  const within = scopes.map((_, index) => `with (this[${index}]) `).join('');
  const text = `(function () { ${within}return function (${names.join(', ')}) {\n${code}\n}; })`;
  const made = /** @type {Function} */ (engine.evaluate(text, file, Math.max(line - 1, 1))).call(scopes);
  return host.major < 12 ? made : { function: made };
}

module.exports = { ContextifyScript, compileFunction, isContext: () => false };
