// @globals scroll scrollTo scrollBy innerWidth innerHeight scrollX pageXOffset
// Scroll positions, and where they put an element on the screen. Only the vertical axis is modelled.
'use strict';

const { refuseListening } = require('../listeners');
const { document } = require('./document');
const { add, differs, exactly, numberOf, rectangleOf, subtract } = require('./extent');
const { borderOf, clipsContent, isRendered, positionOf, scrollHeightOf, sizeOf, topOf, viewport } = require('./layout');

const engine = binding('engine');

/** @typedef {import('./extent').Extent} Extent */

/** @type {Map<object, Extent>} */
const positions = new Map();

/** Lazy if the page has scrolled by a distance that is not modelled, so that whatever needs it is refused. Else 0. */
let unknownScroll = 0;
let isWatched = false;

function requireKnown() {
  // The comparison already ends the run, and names the cause.
  if (unknownScroll !== 0) unsupported('scrolling by an unknown distance');
}

const isRoot = (/** @type {object} */ element) => element === document.documentElement;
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
  noteScroll(isRoot(element) ? document : element);
  watchLayout('clamp', clampPositions);
}

/** Scrolls back whatever has lost the content that it showed. */
function clampPositions() {
  for (const [element, position] of positions) moveTo(element, position);
}

/** @param {any} options */
function refuseSmooth(options) {
  if (options?.behavior === 'smooth') unsupported('smooth scrolling');
}

/**
 * @param {object} element
 * @param {any[]} values Left and top, or one object of options.
 * @param {number} [base]
 */
function scrollElement(element, values, base = 0) {
  const { left, top } = values.length > 1 ? { left: values[0], top: values[1] } : (values[0] ?? {});
  refuseSmooth(values[0]);
  if (left) unsupported('scrolling sideways');
  if (top !== undefined) moveTo(element, exactly(Math.round(base + (Number(top) || 0))));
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
    unsupported('scrollIntoView to other than the start');
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    moveTo(
      outer,
      isRoot(outer) ? add(clientTopOf(element), positionIn(outer)) : subtract(topOf(element), topOf(outer)),
    );
  }
}

/** @param {object} element */
function clientRectOf(element) {
  const top = isRendered(element) ? clientTopOf(element) : exactly(0);
  return rectangleOf(
    () => unsupported('a horizontal position'),
    () => top,
    sizeOf(element, 'border'),
  );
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
  else if (engine.isLazy(unknownScroll)) refuseListening('scroll', requireKnown);
}

/** @param {string} id */
function scrollToFragment(id) {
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
  if (top.least < 0 || bottom.least > viewport.height) unsupported('focus() on an element that is out of view');
}

module.exports = {
  bringIntoView: (/** @type {object} */ element) => scrollIncidentally(() => requireInView(element)),
  clientRectOf,
  clientTopOf,
  measure: (/** @type {object} */ element, /** @type {string} */ name) =>
    engine.tentatively(() => (isRendered(element) ? Math.round(numberOf(measures[name](element))) : 0)),
  scrollElement,
  scrollIntoView,
  scrollToFragment: (/** @type {string} */ id) => scrollIncidentally(() => scrollToFragment(id)),
  scrollTopOf,
  watchScrolling,

  innerWidth: viewport.width,
  innerHeight: viewport.height,
  scrollX: 0,
  pageXOffset: 0,
  scroll: (/** @type {unknown[]} */ ...values) => document.documentElement.scrollTo(...values),
  scrollTo: (/** @type {unknown[]} */ ...values) => document.documentElement.scrollTo(...values),
  scrollBy: (/** @type {unknown[]} */ ...values) => document.documentElement.scrollBy(...values),
};
