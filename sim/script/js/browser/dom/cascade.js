// @globals getComputedStyle
// The declarations that apply to an element: defaults, the plain rules of <style> elements, and its own.
'use strict';

const { dashed, declarationsIn } = require('./attribute_views');
const { document } = require('./document');
const { elementsIn } = require('./parents');
const { treeState } = require('./tree');

const hiddenTags = /^(?:head|script|style|title|meta|link|template|dialog)$/;
const blockTags = new Set([
  'html', 'body', 'div', 'p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'dl', 'li', 'section', 'article', 'aside',
  'header', 'footer', 'main', 'nav', 'form', 'pre', 'details', 'summary', 'figure', 'hr',
]);
const boxTags = /^(?:button|input|select|textarea|img|canvas)$/;
const defaultMargins = {
  body: '8px', p: '16px 0', ul: '16px 0', ol: '16px 0', h1: '21.44px 0', h2: '19.92px 0', h3: '18.72px 0',
};
const sides = ['top', 'right', 'bottom', 'left'];

/** @typedef {{ tokens: import('./selectors').Token[], weight: number, declarations: Map<string, string> }} StyleRule */

/** @param {import('./selectors').Token} token */
function specificityOf({ type, name, ignoreCase }) {
  // css-what marks `#id` and `.class` as depending on quirks mode, and `[id=x]` not.
  if (type === 'attribute' && name === 'id' && ignoreCase === 'quirks') return 2 ** 16;
  return type === 'attribute' || type === 'pseudo' ? 2 ** 8 : Number(type === 'tag');
}

/** @type {(sheet: string) => StyleRule[]} */
function rulesIn(sheet) {
  const text = sheet.replace(/\/\*.*?\*\//gs, '');
  if (/@|\{[^}]*\{/.test(text)) unsupported('layout with at-rules or nested rules in a style sheet');
  return [...text.matchAll(/([^{}]+)\{([^}]*)\}/g)].flatMap(([, selector, body]) =>
    require('./selectors')
      .parseSelector(selector.trim())
      .map((/** @type {StyleRule['tokens']} */ tokens) => ({
        tokens,
        weight: tokens.reduce((sum, token) => sum + specificityOf(token), 0),
        declarations: declarationsIn(body),
      })),
  );
}

let cache = { version: -1, rules: /** @type {StyleRule[]} */ ([]), styles: new Map() };

function currentCache() {
  if (cache.version !== treeState.version) {
    const rules = elementsIn(document).flatMap((each) => (each.localName === 'style' ? rulesIn(each.textContent) : []));
    cache = {
      version: treeState.version,
      rules: rules.sort((left, right) => left.weight - right.weight),
      styles: new Map(),
    };
  }
  return cache;
}

/** @param {any} element */
function defaultsOf(element) {
  const tag = element.localName;
  const isHidden = hiddenTags.test(tag) || element.hasAttribute('hidden');
  const display = isHidden ? 'none' : blockTags.has(tag) ? 'block' : boxTags.test(tag) ? 'inline-block' : 'inline';
  return new Map([
    ['display', display],
    ['margin', defaultMargins[tag] ?? '0'],
  ]);
}

/**
 * With `margin`, `padding` and `overflow` spelled out.
 * @param {any} element
 * @returns {Map<string, string>}
 */
function cascadedStyleOf(element) {
  const { rules, styles } = currentCache();
  if (styles.has(element)) return styles.get(element);
  const matched = rules.filter(({ tokens }) => require('./selectors').matches(element, tokens, document));
  const layers = [
    defaultsOf(element),
    ...matched.map((rule) => rule.declarations),
    declarationsIn(element.getAttribute('style') ?? ''),
  ];
  const style = new Map();
  for (const [name, value] of layers.flatMap((layer) => [...layer])) {
    style.set(name, value);
    const [top, right = top, bottom = top, left = right] = value.split(/\s+/);
    if (name === 'margin' || name === 'padding')
      [top, right, bottom, left].forEach((part, side) => style.set(`${name}-${sides[side]}`, part));
    if (name === 'overflow') style.set('overflow-y', right);
  }
  styles.set(element, style);
  return style;
}

/** @type {(element: any) => boolean} */
const isRendered = (element) =>
  element.isConnected &&
  cascadedStyleOf(element).get('display') !== 'none' &&
  (!element.parentElement || isRendered(element.parentElement));

/**
 * Only values that compute to themselves are modelled.
 * @param {object} element
 */
function getComputedStyle(element) {
  const getPropertyValue = (/** @type {string} */ name) => {
    const style = cascadedStyleOf(element);
    const value = style.get(name) ?? '';
    const isPlain = name === 'display' || /^(?:-?[\d.]+px|[01]|0\.\d+)$/.test(value);
    return isPlain && !style.has('transition') ? value : unsupported(`the computed value of ${name}`);
  };
  return new Proxy({ getPropertyValue }, { get: (base, key) => base[key] ?? getPropertyValue(dashed(String(key))) });
}

module.exports = { cascadedStyleOf, getComputedStyle, isRendered };
