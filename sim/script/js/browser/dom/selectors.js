// Matches elements against CSS selectors.
'use strict';

const { parse } = require('css-what/lib/commonjs/parse');

const { domError } = require('../errors');
const { refuse } = require('../interfaces');
const { childrenOf, documentState, elementsIn, isElement, links, treeState } = require('./tree');

/**
 * One simple selector or combinator, as css-what gives it.
 * @typedef {{ type: string, name: string, action: string, value: string, ignoreCase: unknown, data: any }} Token
 * @typedef {(element: any, token: Token, scope: object) => boolean} Test
 */

/** @type {Record<string, (actual: string, wanted: string) => boolean>} */
const comparisons = {
  exists: () => true,
  equals: (actual, wanted) => actual === wanted,
  element: (actual, wanted) => actual.split(/\s+/).includes(wanted),
  start: (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  end: (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  any: (actual, wanted) => wanted !== '' && actual.includes(wanted),
  hyphen: (actual, wanted) => `${actual}-`.startsWith(`${wanted}-`),
};

/** @type {(element: any, step: string) => any[]} */
function chainFrom(element, step) {
  const chain = [];
  for (let next = element[step]; next; next = next[step]) chain.push(next);
  return chain;
}

/** @type {Record<string, (element: any) => any[]>} The elements that the left side of each combinator may match. */
const combinators = {
  descendant: (element) => chainFrom(element, 'parentElement'),
  child: (element) => [element.parentElement].filter(Boolean),
  sibling: (element) => chainFrom(element, 'previousElementSibling'),
  adjacent: (element) => [element.previousElementSibling].filter(Boolean),
};

/** @type {WeakMap<object, { version: number, all: number[], ofType: number[] }>} */
const indices = new WeakMap();

/**
 * How many siblings come before and after an element: of all, and of its own type.
 * @param {any} element
 */
function indicesOf(element) {
  const { version } = treeState;
  if (indices.get(element)?.version !== version) {
    const siblings = element.parentNode ? childrenOf(element.parentNode).filter(isElement) : [element];
    const counted = new Map(siblings.map((each, index) => [each, [index, siblings.length - 1 - index]]));
    for (const group of Map.groupBy(siblings, ({ localName }) => localName).values()) {
      group.forEach((each, index) =>
        indices.set(each, { version, all: counted.get(each) ?? [], ofType: [index, group.length - 1 - index] }),
      );
    }
  }
  return indices.get(element) ?? { all: [], ofType: [] };
}

/** @type {(among: 'all' | 'ofType', fromEnd: boolean, formula?: string) => Test} */
const nth =
  (among, fromEnd, formula) =>
  (element, { data }) =>
    require('nth-check').default(formula ?? data)(indicesOf(element)[among][Number(fromEnd)]);

/** @type {Test} */
const isAnyOf = (element, { data }, scope) =>
  data.some((/** @type {Token[]} */ tokens) => matches(element, tokens, scope));

/** @type {Record<string, Test>} */
const pseudoClasses = {
  is: isAnyOf,
  where: isAnyOf,
  not: (element, token, scope) => !isAnyOf(element, token, scope),
  has: (element, { data }) =>
    data.some((/** @type {any[]} */ tokens) => {
      const relative = [
        { type: 'pseudo', name: 'scope' },
        ...(tokens[0].type in combinators ? [] : [{ type: 'descendant' }]),
        ...tokens,
      ];
      return elementsIn(element.parentNode ?? element).some((other) => matches(other, relative, element));
    }),
  scope: (element, _, scope) => element === scope,
  root: (element) => element.parentNode?.nodeName === '#document',
  empty: (element) => element.textContent === '' && !childrenOf(element).some(isElement),
  checked: (element) => (element.localName === 'option' ? element.selected : element.checked === true),
  disabled: (element) => element.disabled === true,
  enabled: (element) => element.disabled === false,
  required: (element) => element.required === true,
  open: (element) => element.open === true,
  modal: (element) => documentState.modals.includes(element),
  defined: (element) => !element.localName.includes('-') || element[links].isCustom === true,
  link: (element) => element.localName === 'a' && element.hasAttribute('href'),
  visited: () => false,
  active: (element) => element.contains(documentState.pressed),
  hover: (element) => element.contains(documentState.hovered),
  focus: (element) => element === documentState.focused,
  'focus-within': (element) => element.contains(documentState.focused),
  'focus-visible': (element) => element === documentState.focused && refuse('the selector :focus-visible'),
  'only-child': (element) => !element.previousElementSibling && !element.nextElementSibling,
  'first-child': (element) => !element.previousElementSibling,
  'last-child': (element) => !element.nextElementSibling,
  'first-of-type': nth('ofType', false, '1'),
  'last-of-type': nth('ofType', true, '1'),
  'nth-child': nth('all', false),
  'nth-last-child': nth('all', true),
  'nth-of-type': nth('ofType', false),
  'nth-last-of-type': nth('ofType', true),
};

/** @type {Test} */
function passes(element, token, scope) {
  if (token.type === 'universal') return true;
  if (token.type === 'tag') return element.localName.toLowerCase() === token.name.toLowerCase();
  if (token.type === 'pseudo-element') return false;
  if (token.type === 'pseudo')
    return (pseudoClasses[token.name] ?? refuse(`the selector :${token.name}`))(element, token, scope);
  const actual = element.getAttribute(token.name);
  const fold = (/** @type {string} */ text) => (token.ignoreCase === true ? text.toLowerCase() : text);
  return actual !== null && comparisons[token.action](fold(actual), fold(token.value));
}

/** @type {(element: any, tokens: Token[], scope: object) => boolean} */
function matches(element, tokens, scope) {
  const split = tokens.findLastIndex(({ type }) => type in combinators);
  if (!tokens.slice(split + 1).every((token) => passes(element, token, scope))) return false;
  return (
    split < 0 || combinators[tokens[split].type](element).some((other) => matches(other, tokens.slice(0, split), scope))
  );
}

/**
 * Whether a browser takes what css-what has parsed, which is more lenient. It throws on a formula that is not valid.
 * @param {Token} token
 * @returns {boolean}
 */
function isValid({ type, name, action, data }) {
  if (type === 'attribute') return action in comparisons;
  if (type !== 'pseudo') return type in combinators || ['universal', 'tag', 'pseudo-element'].includes(type);
  if (['is', 'where', 'not', 'has'].includes(name)) return data.flat().every(isValid);
  if (!name.startsWith('nth-')) return true;
  if (/\sof\s/i.test(data)) refuse(`the selector :${name}(... of ...)`);
  return Boolean(require('nth-check').parse(data));
}

/** @type {(selector: string) => Token[][] | undefined} Undefined if it is not valid. */
function parseSelector(selector) {
  try {
    const list = /** @type {Token[][]} */ (parse(selector));
    const isWhole = (/** @type {Token[]} */ tokens) =>
      [tokens[0], tokens[tokens.length - 1]].every(({ type }) => !(type in combinators));
    return list.length > 0 && list.every(isWhole) && list.flat().every(isValid) ? list : undefined;
  } catch {
    return undefined;
  }
}

/** @type {{ text?: string, list?: Token[][] }} */
let latest = {};

/** @type {(selector: string, scope: object) => (element: object) => boolean} */
function matcherOf(selector, scope) {
  const text = `${selector}`;
  if (text !== latest.text) latest = { text, list: parseSelector(text) };
  const { list } = latest;
  if (!list) throw domError(`'${selector}' is not a valid selector.`, 'SyntaxError');
  return (element) => list.some((tokens) => matches(element, tokens, scope));
}

module.exports = { matcherOf, matches, parseSelector };
