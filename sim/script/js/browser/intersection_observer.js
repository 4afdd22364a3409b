// @globals IntersectionObserver IntersectionObserverEntry
// https://w3c.github.io/IntersectionObserver/ Only the vertical axis is modelled.
'use strict';

const { TaskSource, viewport } = require('./constants');
const { add, exactly, isAtLeast, larger, numberOf, ratio, smaller, subtract } = require('./dom/extent');
const { borderOf, clipsContent, isRendered, sizeOf } = require('./dom/layout');
const { clientRectOf, clientTopOf, watchScrolling } = require('./dom/scrolling');
const { isElement } = require('./dom/tree');
const { requireFunction } = require('./errors');
const { expose, instanceOf } = require('./interfaces');
const { watchLayout } = require('./rendering');

const loop = binding('loop');

/**
 * @typedef {import('./dom/element').Element} Element
 * @typedef {import('./dom/extent').Extent} Extent
 * @typedef {{ top: Extent, bottom: Extent }} Band
 *
 * @typedef {object} State
 * @property {IntersectionObserver} observer
 * @property {Function} callback
 * @property {Map<Element, number>} targets How many thresholds each had passed in the last frame.
 * @property {{ target: Element }[]} entries
 */

/** @type {State[]} In the order of their creation. */
const observers = [];
let isTaskQueued = false;

/** @type {(element: Element, inset?: number) => Band} */
function bandOf(element, inset = 0) {
  const top = clientTopOf(element);
  return { top: add(top, exactly(inset)), bottom: add(top, add(sizeOf(element, 'border').height, exactly(-inset))) };
}

/** @type {(observer: IntersectionObserver) => Band} */
function rootBandOf({ root, rootMargin }) {
  const { top, bottom } =
    root && isElement(root) ? bandOf(root, borderOf(root)) : { top: exactly(0), bottom: exactly(viewport.height) };
  const [above, , below = above] = rootMargin
    .split(' ')
    .map((margin) => exactly(parseFloat(margin) * (margin.endsWith('%') ? numberOf(subtract(bottom, top)) / 100 : 1)));
  return { top: subtract(top, above), bottom: add(bottom, below) };
}

/**
 * How much of a target shows, from 0 to 1, or undefined if it does not touch the root.
 * @param {IntersectionObserver} observer
 * @param {Element} target
 * @returns {Extent | undefined}
 */
function shownPartOf(observer, target) {
  if (!isRendered(target) || observer.root?.contains(target) === false) return undefined;
  const clips = [rootBandOf(observer)];
  for (let outer = target.parentElement; outer && outer !== observer.root; outer = outer.parentElement) {
    if (clipsContent(outer)) clips.push(bandOf(outer, borderOf(outer)));
  }
  const { top, bottom } = bandOf(target);
  const [highest, lowest] = [
    clips.map((clip) => clip.top).reduce(larger),
    clips.map((clip) => clip.bottom).reduce(smaller),
  ];
  const shown = subtract(smaller(bottom, lowest), larger(top, highest));
  return isAtLeast(shown, 0) ? ratio(shown, subtract(bottom, top)) : undefined;
}

class IntersectionObserverEntry {}

/** @type {(target: Element, part: Extent | undefined, isIntersecting: boolean) => { target: Element }} */
const entryOf = (target, part, isIntersecting) =>
  instanceOf(IntersectionObserverEntry, {
    target,
    isIntersecting,
    boundingClientRect: clientRectOf(target),
    get intersectionRatio() {
      return part ? numberOf(part) : 0;
    },
    time: require('./frames').frameTime(),
  });

function notifyObservers() {
  isTaskQueued = false;
  // Firefox passes over an observer that has let go of all its targets.
  const isFirefox = loop.browser() === 'firefox';
  const waiting = observers.filter(({ entries, targets }) => entries.length > 0 && (targets.size > 0 || !isFirefox));
  while (waiting.length > 0) {
    const [{ observer, callback, entries }] = waiting.splice(loop.nextIntersectionObserver(waiting.length), 1);
    const run = () => callback.call(observer, entries.splice(0), observer);
    run.standsFor = callback;
    if (entries.length > 0) loop.invoke(run, 'IntersectionObserver');
  }
}

function updateObservations() {
  for (const { observer, targets, entries } of observers) {
    for (const [target, previous] of targets) {
      const part = shownPartOf(observer, target);
      const passed = part ? observer.thresholds.filter((threshold) => isAtLeast(part, threshold)).length : 0;
      if (passed === previous) continue;
      targets.set(target, passed);
      entries.push(entryOf(target, part, passed > 0));
      if (!isTaskQueued) loop.queueTask(TaskSource.intersection, notifyObservers, 'IntersectionObserver');
      isTaskQueued = true;
    }
  }
}

class IntersectionObserver {
  /** @type {State} */
  #state;
  root;
  rootMargin;
  thresholds;

  /**
   * @param {Function} callback
   * @param {{ root?: Element | null, rootMargin?: string, threshold?: number | number[] }} [options]
   */
  constructor(callback, { root = null, rootMargin = '0px', threshold = 0 } = {}) {
    requireFunction(callback, 'IntersectionObserver');
    this.root = root;
    this.rootMargin = rootMargin.trim().replace(/\s+/g, ' ') || '0px';
    this.thresholds = [threshold].flat().sort((left, right) => left - right);
    this.#state = { observer: this, callback, targets: new Map(), entries: [] };
    observers.push(this.#state);
  }

  /** @param {Element} target */
  observe(target) {
    if (!isElement(target))
      throw new TypeError("Failed to execute 'observe': parameter 1 is not of type 'Element'.");
    if (this.#state.targets.has(target)) return;
    this.#state.targets.set(target, -1);
    watchScrolling();
    watchLayout('intersection', updateObservations);
  }

  /** @param {Element} target */
  unobserve(target) {
    const { targets, entries } = this.#state;
    targets.delete(target);
    if (loop.browser() === 'chromium') entries.push(...entries.splice(0).filter((entry) => entry.target !== target));
  }

  disconnect() {
    this.#state.targets.clear();
    if (loop.browser() === 'chromium') this.takeRecords();
  }

  takeRecords() {
    return this.#state.entries.splice(0);
  }
}

expose(IntersectionObserver);
expose(IntersectionObserverEntry);

module.exports = { IntersectionObserver, IntersectionObserverEntry };
