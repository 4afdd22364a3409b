// Builds the document, a script element at a time.
'use strict';

const { Origin, Timing } = require('./constants');
const { document, lastScript } = require('./dom/document');
const { createElement, createPlainElement } = require('./dom/html_elements');
const { createParsed, holderOf } = require('./dom/markup');
const { insert, links, place, settle, whileParsing } = require('./dom/tree');
const { prepare } = require('./scripts');

const page = binding('page');

const parsed = page.kind() === 'html' ? page.parsePage() : [];
/** @type {any[]} The node made of each parsed one so far. */
const made = [];

/** @type {PageScript} */
const pause = { run() {}, timing: Timing.blocking, origin: Origin.atHand };

function addNextNode() {
  const next = parsed[made.length];
  const parent = holderOf(next.parent < 0 ? document : made[next.parent]);
  const node = createParsed(next, (name) => {
    const element = parent[links].isInert ? createPlainElement(name, true) : createElement(name);
    // Its `on...` attributes need its place.
    return Object.assign(element, { [place]: next });
  });
  node[place] = next;
  made.push(node);
  settle();
  insert(parent, node, null);
  return node;
}

function parseOn() {
  while (made.length < parsed.length) {
    const index = made.length;
    const node = addNextNode();
    // The parser may yield after an element that runs code or queues a task, as after a script.
    if (node[links].isCustom || (node.localName === 'details' && node.open)) return pause;
    if (node.localName !== 'script') continue;
    if (parsed[made.length]?.parent === index) addNextNode();
    const script = node.isConnected ? prepare(node) : undefined;
    if (script) return script;
  }
  return undefined;
}

/** @returns {PageScript | undefined} */
const parseToNextScript = () => (lastScript ? prepare(lastScript) : whileParsing(parseOn));

module.exports = { parseToNextScript };
