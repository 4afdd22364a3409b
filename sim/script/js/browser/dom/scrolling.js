// Scroll positions, and where they put an element on the screen. Only the vertical axis is modelled.
'use strict';

const { viewport } = require('../constants');
const { refuse } = require('../interfaces');
const { refuseListening } = require('../listeners');
const { add, differs, exactly, numberOf, rectangleOf, subtract } = require('./extent');
const { borderOf, clipsContent, isRendered, positionOf, scrollHeightOf, sizeOf, topOf } = require('./layout');
const { documentState, flushStyles } = require('./tree');

const engine = binding('engine');

/** @typedef {import('./extent').Extent} Extent */

/** @type {Map<object, Extent>} */
const positions = new Map();

/** Lazy if the page has scrolled by a distance that is not modelled, so that whatever needs it is refused. Else 0. */
let unknownScroll = 0;
let isWatched = false;

function requireKnown() {
  // The comparison already ends the run, and names the cause.
  if (unknownScroll !== 0) refuse('scrolling by an unknown distance');
}

const isRoot = (/** @type {object} */ element) => element === documentState.document.documentElement;
const outerHeightOf = (/** @type {object} */ element) =>
  isRoot(element) ? exactly(viewport.height) : sizeOf(element, 'border').height;

/** @param {object} element */
function positionIn(element) {
  requireKnown();
  return positions.get(element) ?? exactly(0);
}

/** @type {(element: object, wanted: Extent) => void} */
function moveTo(element, wanted) {
  if (!isRendered(element) || !(isRoot(element) || clipsContent(element))) return;
  const room = subtract(scrollHeightOf(element), outerHeightOf(element));
  const clamp = (/** @type {'least' | 'most'} */ bound) => Math.max(0, Math.min(wanted[bound], room[bound]));
  const position = { least: clamp('least'), most: clamp('most') };
  if (!differs(position, positionIn(element))) return;
  positions.set(element, position);
  const { noteScroll, watchLayout } = require('../rendering');
  noteScroll(isRoot(element) ? documentState.document : element);
  watchLayout('clamp', clampPositions);
}

/** Scrolls back whatever has lost the content that it showed. */
function clampPositions() {
  for (const [element, position] of positions) moveTo(element, position);
}

/** @param {any} options */
function refuseSmooth(options) {
  if (options?.behavior === 'smooth') refuse('smooth scrolling');
}

/**
 * @param {object} element
 * @param {any[]} values Left and top, or one object of options.
 * @param {number} [base]
 */
function scrollElement(element, values, base = 0) {
  const { left, top } = values.length > 1 ? { left: values[0], top: values[1] } : (values[0] ?? {});
  refuseSmooth(values[0]);
  if (left) refuse('scrolling sideways');
  // To stay at the top needs no layout.
  const isStill = top === undefined || (base === 0 && top === 0 && !positions.has(element));
  if (isStill) requireKnown();
  else moveTo(element, exactly(Math.round(base + (Number(top) || 0))));
}

/** @type {(element: any) => Extent} */
function clientTopOf(element) {
  let top = topOf(element);
  for (let inner = element; inner.parentElement && positionOf(inner) !== 'fixed'; inner = inner.parentElement) {
    top = subtract(top, positionIn(inner.parentElement));
  }
  return isRoot(element) ? subtract(top, positionIn(element)) : top;
}

/** @type {(element: any, options: any) => void} */
function scrollIntoView(element, options) {
  refuseSmooth(options);
  if (options === false || (options?.block ?? 'start') !== 'start')
    refuse('scrollIntoView to other than the start');
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    moveTo(
      outer,
      isRoot(outer) ? add(clientTopOf(element), positionIn(outer)) : subtract(topOf(element), topOf(outer)),
    );
  }
}

/** @param {object} element */
function clientRectOf(element) {
  flushStyles();
  const top = tentative(() => (isRendered(element) ? clientTopOf(element) : exactly(0)));
  const size = tentative(() => sizeOf(element, 'border'));
  return rectangleOf(() => refuse('a horizontal position'), top, size);
}

/**
 * Works something out now. If that is refused, so is the call that asks for it.
 * @type {<Value>(compute: () => Value) => () => Value}
 */
function tentative(compute) {
  /** @type {any} */
  let value;
  const refusal = engine.tentatively(() => ((value = compute()), 0));
  return () => (refusal === 0 ? value : refuse('layout'));
}

/** @type {(element: any, length: Extent) => Extent} */
const insideBorder = (element, length) => subtract(length, exactly(2 * borderOf(element)));

/** @type {Record<string, (element: any) => Extent>} */
const measures = {
  offsetWidth: (element) => sizeOf(element, 'border').width,
  offsetHeight: (element) => sizeOf(element, 'border').height,
  clientWidth: (element) => insideBorder(element, sizeOf(element, 'border', false).width),
  clientHeight: (element) => insideBorder(element, outerHeightOf(element)),
  scrollHeight: (element) => insideBorder(element, scrollHeightOf(element)),
  offsetTop(element) {
    let container = element.parentElement;
    while (container && positionOf(container) === 'static') container = container.parentElement;
    return container ? subtract(topOf(element), topOf(container)) : topOf(element);
  },
};

/** @type {(element: object, name: string) => number} */
function measure(element, name) {
  flushStyles();
  const length = measures[name] ?? (() => refuse(`Element.${name}`));
  return engine.tentatively(() => (isRendered(element) ? Math.round(numberOf(length(element))) : 0));
}

/** @param {object} element */
function scrollTopOf(element) {
  clampPositions();
  return numberOf(positionIn(element));
}

/** The program will hear of any scrolling from now on. */
function watchScrolling() {
  isWatched = true;
  requireKnown();
}

/**
 * Scrolls as the side effect of something else. If that is not modelled, it is refused only once the program can tell.
 * @param {() => void} steps
 */
function scrollIncidentally(steps) {
  if (engine.isLazy(unknownScroll)) return;
  unknownScroll = engine.tentatively(() => (steps(), 0));
  if (isWatched) requireKnown();
  if (!engine.isLazy(unknownScroll)) return;
  for (const type of ['scroll', 'scrollend']) refuseListening(type, requireKnown);
}

/** @param {string} id */
function scrollToFragment(id) {
  const { document } = documentState;
  if (!document) return;
  if (id === '' || id === 'top') scrollElement(document.documentElement, [0, 0]);
  else if (document.getElementById(id)) scrollIntoView(document.getElementById(id), undefined);
}

/**
 * How far `focus()` scrolls to show an element is up to each browser.
 * @param {any} element
 */
function requireInView(element) {
  const top = clientTopOf(element);
  const bottom = add(top, sizeOf(element, 'border').height);
  if (top.least < 0 || bottom.least > viewport.height) refuse('focus() on an element that is out of view');
}

module.exports = {
  bringIntoView: (/** @type {object} */ element) => scrollIncidentally(() => requireInView(element)),
  clientRectOf,
  clientTopOf,
  measure,
  scrollElement,
  scrollIntoView,
  scrollToFragment: (/** @type {string} */ id) => scrollIncidentally(() => scrollToFragment(id)),
  scrollTopOf,
  watchScrolling,
};
