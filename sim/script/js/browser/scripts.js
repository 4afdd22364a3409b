// Script elements: https://html.spec.whatwg.org/#prepare-the-script-element
'use strict';

const { Origin, Timing } = require('./constants');
const { documentState, links, sourceOf, treeState } = require('./dom/tree');
const { refuse } = require('./interfaces');
const { fire } = require('./listeners');

const loop = binding('loop');
const page = binding('page');
/** What goes through a script's text takes no time, so that a comment changes no order. */
const { waive } = binding('work');

const modules = () => require('./modules');
const awaitsImports = (/** @type {string} */ text) => waive(() => modules().awaitsImports(text));

/** @typedef {import('./dom/element').Element} Element */

const scriptTypes =
  /^(?:(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/(?:jscript|livescript|javascript1\.[0-5]))$/;

/**
 * Undefined for a block of data.
 * @param {Element} element
 */
function kindOf(element) {
  const language = element.getAttribute('language');
  const type = (element.getAttribute('type')?.trim() ?? (language ? `text/${language}` : '')).toLowerCase();
  if (type === 'module' || type === 'importmap') return type;
  const isScript = type === '' || scriptTypes.test(type);
  return isScript && !element.hasAttribute('nomodule') ? 'classic' : undefined;
}

/**
 * @param {Element} element
 * @param {ScriptSource} source
 */
function runClassic(element, source) {
  if (documentState.insertedScript !== element) documentState.pageScript = element;
  page.evaluate(source);
}

/**
 * False if something that it imports is missing.
 * @param {() => Promise<void>} evaluate
 */
function runModule(evaluate) {
  documentState.pageScript = null;
  return modules().runModuleScript(evaluate);
}

/**
 * @param {Element} element
 * @param {PageScript} script
 */
function runAtOnce(element, script) {
  const outer = documentState.insertedScript;
  documentState.insertedScript = element;
  loop.invoke(script.run, 'script');
  documentState.insertedScript = outer;
}

/**
 * @param {Element} element
 * @param {boolean} isModule
 * @returns {Omit<PageScript, 'timing'>}
 */
function inlineScript(element, isModule) {
  const source = sourceOf(element.firstChild ?? element, waive(() => element.textContent));
  const run = () => {
    if (!isModule) runClassic(element, source);
    else if (!runModule(() => page.evaluate(source, modules().metaOf(source.file)))) fire(element, 'error');
  };
  run.standsFor = source;
  return { run, origin: isModule && awaitsImports(source.text) ? Origin.network : Origin.atHand };
}

/**
 * @param {Element} element
 * @param {boolean} isModule
 * @param {string} url
 * @returns {Omit<PageScript, 'timing'> & { isMissing: boolean }}
 */
function externalScript(element, isModule, url) {
  const { isObjectUrl, subresourceAt, textOf } = require('./urls');
  const { origin, bytes, file } = waive(() => subresourceAt(url, 'a script'));
  if (isModule && isObjectUrl(url)) refuse('a module from a blob: URL', 'use a data: URL');
  const text = bytes ? waive(() => textOf(bytes)) : '';
  const source = file === undefined ? sourceOf(element, text) : { text, file, line: 1, column: 1 };
  let hasLoaded = bytes !== undefined;
  const run = () => {
    if (!bytes) return;
    if (isModule) hasLoaded = runModule(() => page.evaluateModule(file ?? url));
    else runClassic(element, source);
  };
  run.standsFor = source;
  const waits = isModule && (loop.browser() === 'firefox' || awaitsImports(text));
  const loaded = () => void fire(element, hasLoaded ? 'load' : 'error');
  return { run, origin: waits ? Origin.network : origin, isMissing: !bytes, loaded };
}

/**
 * Undefined if there is nothing to run.
 * @param {Element} element
 * @param {string | null} [url]
 * @returns {PageScript & { isMissing?: boolean } | undefined}
 */
function prepare(element, url = element.getAttribute('src')) {
  if (element[links].hasStarted || (url === null && waive(() => element.textContent) === '')) return undefined;
  const kind = kindOf(element);
  if (!kind) return undefined;
  element[links].hasStarted = true;
  if (kind === 'importmap') return void loop.invoke(() => modules().addImportMap(element.textContent), 'script');
  const isModule = kind === 'module';
  const script = url === null ? inlineScript(element, isModule) : externalScript(element, isModule, url);
  if (url === null && !isModule) return { ...script, timing: Timing.blocking };
  if (element.hasAttribute('async')) return { ...script, timing: Timing.async };
  // Chromium takes a task to make a module ready, whether its text is inline or in a data: URL.
  const isLikeInline = isModule && script.origin === Origin.dataUrl && treeState.isParsing;
  if (isLikeInline && loop.browser() === 'chromium') script.origin = Origin.atHand;
  return { ...script, timing: isModule || element.hasAttribute('defer') ? Timing.deferred : Timing.blocking };
}

/**
 * Runs a script that a script has put in the document.
 * @param {Element & { async?: boolean }} element
 */
function runInserted(element) {
  const script = prepare(element);
  if (!script) return;
  if (script.origin === Origin.atHand && script.timing === Timing.blocking) return runAtOnce(element, script);
  const waitsItsTurn = !element.async && !(script.isMissing && loop.browser() === 'firefox');
  loop.loadScript({ ...script, timing: waitsItsTurn ? Timing.inOrder : Timing.async });
}

module.exports = { prepare, runInserted };
