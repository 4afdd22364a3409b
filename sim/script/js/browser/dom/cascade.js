// The declarations that apply to an element: defaults, the rules of <style> elements, and its own.
'use strict';

const { refuse } = require('../interfaces');
const { declarationsIn, parseStyleSheet } = require('./style_sheets');
const { childrenOf, documentState, elementsIn, flushStyles, links, outward, treeState } = require('./tree');

/** @typedef {import('./style_sheets').Declarations} Declarations */

const hiddenTags = /^(?:head|script|style|title|meta|link|base|template|noscript|datalist)$/;
const blockTags = new Set([
  'html', 'body', 'div', 'p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'dl', 'dt', 'dd', 'li', 'section',
  'article', 'aside', 'header', 'footer', 'main', 'nav', 'form', 'pre', 'details', 'summary', 'figure', 'hr', 'dialog',
  'blockquote', 'fieldset', 'legend',
]);
const boxTags = /^(?:button|input|select|textarea|img|canvas|svg)$/;
const defaultMargins = {
  body: '8px', p: '16px 0', ul: '16px 0', ol: '16px 0', h1: '21.44px 0', h2: '19.92px 0', h3: '18.72px 0',
};
const sides = ['top', 'right', 'bottom', 'left'];

/** Those of the properties whose computed values are modelled. */
const initialValues = {
  opacity: '1', transform: 'none', position: 'static', 'transition-property': 'all', 'transition-duration': '0s',
  'transition-delay': '0s', 'animation-name': 'none', 'animation-duration': '0s', 'animation-delay': '0s',
  'animation-iteration-count': '1', 'transition-timing-function': 'ease',
};

/** @type {(element: any) => import('./style_sheets').StyleSheet} */
function sheetOf(element) {
  const state = element[links];
  const text = element.hasAttribute('media')
    ? `@media ${element.getAttribute('media')} { ${element.textContent} }`
    : element.textContent;
  if (state.sheetText !== text) Object.assign(state, { sheet: parseStyleSheet(text), sheetText: text });
  return state.sheet;
}

/** @type {import('./style_sheets').StyleSheet & { version: number, styles: Map<object, Declarations> }} */
let cache = { version: -1, rules: [], animations: [], styles: new Map() };

function currentCache() {
  if (cache.version !== treeState.version) {
    const sheets = elementsIn(documentState.document).filter(({ localName }) => localName === 'style').map(sheetOf);
    cache = {
      version: treeState.version,
      rules: sheets.flatMap(({ rules }) => rules).sort((left, right) => left.weight - right.weight),
      animations: sheets.flatMap(({ animations }) => animations),
      styles: new Map(),
    };
  }
  return cache;
}

/** @type {(element: any) => Declarations} */
function defaultsOf(element) {
  const tag = element.localName;
  const isHidden =
    hiddenTags.test(tag) ||
    element.hasAttribute('hidden') ||
    (tag === 'dialog' ? !element.open : tag === 'input' && element.type === 'hidden');
  const display = isHidden ? 'none' : blockTags.has(tag) ? 'block' : boxTags.test(tag) ? 'inline-block' : 'inline';
  const defaults = new Map([['display', display], ['margin', defaultMargins[tag] ?? '0']]);
  if (tag !== 'dialog' || isHidden) return defaults;
  return defaults.set('position', documentState.modals.includes(element) ? 'fixed' : 'absolute').set('inset', '0');
}

const itemsIn = (/** @type {string} */ list) => list.split(/\s*,(?![^(]*\))\s*/);
const isTime = (/** @type {string} */ word) => /^-?[\d.]+m?s$/.test(word);
const isEasing = (/** @type {string} */ word) => /\(|^(?:ease.*|linear|step-.*)$/.test(word);
const otherKeywords = /^(?:normal|reverse|alternate.*|forwards|backwards|both|running|allow-discrete)$/;

/** @type {(style: Declarations, name: string, value: string) => void} Spells out `transition` or `animation`. */
function setTimings(style, name, value) {
  const parts = itemsIn(value).map((part) => part.split(/\s+(?![^(]*\))/));
  const set = (/** @type {string} */ suffix, /** @type {(words: string[]) => string | undefined} */ pick) => {
    const key = `${name}-${suffix}`;
    style.set(key, value.includes('var(') ? value : parts.map((words) => pick(words) ?? initialValues[key]).join(', '));
  };
  const isCount = (/** @type {string} */ word) => /^(?:[\d.]+|infinite)$/.test(word);
  set('duration', (words) => words.filter(isTime)[0]);
  set('delay', (words) => words.filter(isTime)[1]);
  set(name === 'transition' ? 'property' : 'name', (words) =>
    words.find((word) => !isTime(word) && !isCount(word) && !isEasing(word) && !otherKeywords.test(word)),
  );
  if (name === 'animation') set('iteration-count', (words) => words.find(isCount));
  else set('timing-function', (words) => words.find(isEasing));
}

/**
 * With `margin`, `padding`, `overflow`, `transition` and `animation` spelled out.
 * @param {any} element
 * @returns {Declarations}
 */
function cascadedStyleOf(element) {
  const { rules, styles } = currentCache();
  const known = styles.get(element);
  if (known) return known;
  const matched = rules.filter(({ tokens }) => require('./selectors').matches(element, tokens, documentState.document));
  const declarations = [
    defaultsOf(element),
    ...matched.map((rule) => rule.declarations),
    declarationsIn(element[links].attributes.get('style') ?? ''),
  ].flatMap((layer) => [...layer]);
  const style = new Map();
  for (const [name, text] of [...declarations, ...declarations.filter(([, value]) => value.endsWith('important'))]) {
    const value = text.replace(/\s*!\s*important$/, '');
    style.set(name, value);
    const [top, right = top, bottom = top, left = right] = value.split(/\s+/);
    if (name === 'margin' || name === 'padding')
      [top, right, bottom, left].forEach((part, side) => style.set(`${name}-${sides[side]}`, part));
    if (name === 'background') style.set('background-color', value);
    if (name === 'overflow') style.set('overflow-y', right);
    if (name === 'transition' || name === 'animation') setTimings(style, name, value);
  }
  styles.set(element, style);
  return style;
}

/** @type {(details: any) => unknown} */
const summaryOf = (details) => childrenOf(details).find(({ localName }) => localName === 'summary');

/** @param {any} element */
const isFolded = (element) =>
  element.parentNode.localName === 'details' && !element.parentNode.open && element !== summaryOf(element.parentNode);

/** @type {(element: any) => boolean} */
const isRendered = (element) =>
  element.isConnected &&
  cascadedStyleOf(element).get('display') !== 'none' &&
  (!element.parentElement || (!isFolded(element) && isRendered(element.parentElement)));

/** @type {(element: any, name: string) => string | undefined} For a property that is inherited. */
const inheritedValueOf = (element, name) =>
  outward(element)
    .map((each) => cascadedStyleOf(each).get(name))
    .find((value) => value !== undefined && value !== 'inherit');

/** @type {(time: string) => number} */
const millisecondsOf = (time) =>
  isTime(time) ? parseFloat(time) * (time.endsWith('ms') ? 1 : 1000) : refuse(`the time ${time} in a style sheet`);

/** @type {(style: Declarations, name: string) => string[]} For one of the lists of a transition or an animation. */
const listOf = (style, name) => itemsIn(style.get(name) ?? initialValues[name]);

/**
 * Whether an animation may be changing a property that passes the test. Only a transition is known to have one alone.
 * @type {(element: any, test: (property: string) => boolean) => boolean}
 */
const isAnimated = (element, test) =>
  [...(element[links].animations ?? [])].some(({ property }) => property === undefined || test(property));

/** @type {(element: any, name: string) => string} Only values that compute to themselves are modelled. */
function computedValueOf(element, name) {
  if (!element.isConnected) return '';
  flushStyles();
  const style = cascadedStyleOf(element);
  if (/^(?:transition|animation)-(?:duration|delay)$/.test(name)) {
    return listOf(style, name).map((time) => `${Number((millisecondsOf(time) / 1000).toPrecision(6))}s`).join(', ');
  }
  if (/^(?:transition-property|animation-name)$/.test(name)) return listOf(style, name).join(', ');
  if (name.startsWith('--')) return inheritedValueOf(element, name) ?? '';
  if (name === 'visibility') return inheritedValueOf(element, name) ?? 'visible';
  const value = style.get(name) ?? initialValues[name] ?? '';
  const isPlain = /^(?:display|position)$/.test(name) || /^(?:-?[\d.]+px|[01]|0\.\d+|none)$/.test(value);
  if (isPlain && (name === 'display' || !isAnimated(element, (property) => property === name))) return value;
  return refuse(`the computed value of ${name}`, 'read the class or the style that sets it');
}

const hasKeyframes = (/** @type {string} */ name) => currentCache().animations.includes(name);

module.exports = {
  cascadedStyleOf, computedValueOf, hasKeyframes, inheritedValueOf, isAnimated, isRendered, listOf,
  millisecondsOf, summaryOf,
};
