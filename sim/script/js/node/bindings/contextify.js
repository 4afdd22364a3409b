// `vm` in the program's one context.
'use strict';

const { refuse } = require('../library/refusals');
const { shapeOf } = require('../library/shapes');
const { filesWithoutImport } = require('../process/state');

const engine = binding('engine');

/** @type {(filename: string, cachedData: unknown, producesCache: boolean) => string} Only built-ins have no name. */
function nameOf(filename, cachedData, producesCache) {
  if (cachedData !== undefined || producesCache) unsupported("V8's cache of compiled code", 'leave out cachedData');
  return filename || 'evalmachine.<anonymous>';
}

/**
 * Node's `import()` fails in such code, unless the importer is the usual one or there is an option.
 * @type {(compiled: any, file: string, code: string, importer?: symbol) => void}
 */
function noteImporter(compiled, file, code, importer) {
  if (importer === undefined) return;
  compiled[shapeOf('util').privateSymbols.host_defined_option_symbol] = importer;
  const { vm_dynamic_import_main_context_default: usual } = shapeOf('symbols');
  if (importer !== usual && /\bimport\s*\(/.test(code)) filesWithoutImport.add(file);
}

/** @param {string} code */
const sourceMapOf = (code) => /^\/\/# sourceMappingURL=(\S+)\s*$/.exec(code.slice(code.lastIndexOf('//#')))?.[1];

/** @param {number} offset The engine counts lines by blank ones before the text. */
const lineAt = (offset) => Math.min(Math.max(offset, 0), 2 ** 20) + 1;

class ContextifyScript {
  #code;
  #file;
  #line;

  constructor(code, filename, lineOffset, _columnOffset, cachedData, producesCache, _in, importer) {
    [this.#code, this.#file, this.#line] = [code, nameOf(filename, cachedData, producesCache), lineAt(lineOffset)];
    binding('modules').checkScript(this.#file, code, this.#line);
    noteImporter(this, this.#file, code, importer);
    if (host.major >= 18) this.sourceMapURL = sourceMapOf(code);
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

function compileFunction(code, filename, lineOffset, _column, cachedData, producesCache, _in, scopes, ...rest) {
  const [names = [], importer] = rest;
  const file = nameOf(filename, cachedData, producesCache);
  const line = lineAt(lineOffset);
  // The two texts are both valid only if the body closes no brace that it has not opened.
  binding('modules').checkScript(file, `(function (${names.join(', ')}) {${code}\n})`, line);
  const within = scopes.map((_, index) => `with (this[${index}]) `).join('');
  const text = `(function () { ${within}return function (${names.join(', ')}) {\n${code}\n}; })`;
  const made = /** @type {Function} */ (engine.evaluate(text, file, Math.max(line - 1, 1))).call(scopes);
  noteImporter(made, file, code, importer);
  return host.major < 12 ? made : { function: made };
}

module.exports = { ContextifyScript, compileFunction, isContext: () => false };
