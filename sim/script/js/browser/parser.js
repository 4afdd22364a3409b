// Builds the document, a script element at a time.
'use strict';

const { Origin, Timing } = require('./constants');
const { createElement, createPlainElement } = require('./dom/element_classes');
const { document, lastScript } = require('./dom/index');
const { createParsed, holderOf } = require('./dom/markup');
const { insert, links, place, settle, whileParsing } = require('./dom/tree');
const { prepare } = require('./scripts');

const loop = binding('loop');
const page = binding('page');

const parsed = page.kind() === 'html' ? page.parsePage() : [];
/** @type {any[]} The node made of each parsed one so far. */
const made = [];

/** @type {PageScript} */
const pause = { run() {}, timing: Timing.blocking, origin: Origin.atHand };

function addNextNode() {
  const next = parsed[made.length];
  const parent = holderOf(next.parent < 0 ? document : made[next.parent]);
  const node = createParsed(next, (name, namespace) => {
    const element = parent[links].isInert ? createPlainElement(name, namespace, true) : createElement(name, namespace);
    // Its `on...` attributes need its place.
    return Object.assign(element, { [place]: next });
  });
  node[place] = next;
  made.push(node);
  settle();
  insert(parent, node, null);
  return node;
}

/** Gives the next script element, or `pause`, or undefined at the end of the page. */
function parseOn() {
  while (made.length < parsed.length) {
    const index = made.length;
    const node = addNextNode();
    // The parser may yield after an element that runs code or queues a task, as after a script.
    if (node[links].isCustom || (node.localName === 'details' && node.open)) return pause;
    if (node.localName !== 'script') continue;
    if (parsed[made.length]?.parent === index) addNextNode();
    return node;
  }
  return undefined;
}

/**
 * Microtasks come first, in which a MutationObserver may change the element or remove it.
 * @param {any} element
 */
function prepareParsed(element) {
  const parsedUrl = element.getAttribute('src');
  element[links].awaitsParser = true;
  loop.checkpoint();
  element[links].awaitsParser = false;
  const url = loop.browser() === 'firefox' ? parsedUrl : element.getAttribute('src');
  return element.isConnected ? whileParsing(() => prepare(element, url)) : undefined;
}

/** @returns {PageScript | undefined} */
function parseToNextScript() {
  if (lastScript) return prepare(lastScript);
  for (;;) {
    const stop = whileParsing(parseOn);
    if (stop === undefined || stop === pause) return stop;
    const script = prepareParsed(stop);
    if (script) return script;
  }
}

module.exports = { parseToNextScript };
