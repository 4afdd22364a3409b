// @globals ResizeObserver ResizeObserverEntry
// https://drafts.csswg.org/resize-observer/
'use strict';

const { differs, exactly, numberOf, rectangleOf } = require('./dom/extent');
const { sizeOf } = require('./dom/layout');
const { isElement } = require('./dom/tree');
const { requireFunction } = require('./errors');
const { expose, instanceOf } = require('./interfaces');
const { watchLayout } = require('./rendering');

const loop = binding('loop');

/**
 * @typedef {import('./dom/element').Element} Element
 * @typedef {import('./dom/layout').Size} Size
 * @typedef {{ box: 'content' | 'border', last: Size }} Observation
 * @typedef {{ observer: ResizeObserver, callback: Function, observations: Map<Element, Observation> }} State
 */

/** @type {State[]} In the order of their creation, or in Firefox of when each began to observe. */
const observers = [];

/** @type {(element: any) => number} */
const depthOf = (element) => (element ? 1 + depthOf(element.parentElement) : 0);

/** @type {(target: Element, box: 'content' | 'border') => Size} */
const observedSize = (target, box) => sizeOf(target, box, false);

class ResizeObserverEntry {}

/** @param {Element} target */
function entryOf(target) {
  const [content, border] = [observedSize(target, 'content'), observedSize(target, 'border')];
  const boxSize = (/** @type {Size} */ { width, height }) => [
    {
      get inlineSize() {
        return numberOf(width);
      },
      get blockSize() {
        return numberOf(height);
      },
    },
  ];
  const contentRect = rectangleOf(
    () => exactly(0),
    () => exactly(0),
    () => content,
  );
  const fields = { target, contentRect, contentBoxSize: boxSize(content), borderBoxSize: boxSize(border) };
  return instanceOf(ResizeObserverEntry, fields);
}

/** @param {State} state */
const resizedTargetsOf = ({ observations }) =>
  [...observations]
    .filter(([target, { box, last }]) => {
      const { width, height } = observedSize(target, box);
      return differs(width, last.width) || differs(height, last.height);
    })
    .map(([target]) => target);

/**
 * Gives the depth of the shallowest target.
 * @param {State} state
 * @param {Element[]} targets
 */
function deliver({ observer, callback, observations }, targets) {
  const entries = [];
  for (const target of targets) {
    const observation = observations.get(target);
    if (!observation) continue;
    observation.last = observedSize(target, observation.box);
    entries.push(entryOf(target));
  }
  const run = () => callback.call(observer, entries, observer);
  run.standsFor = callback;
  const shallowest = entries.reduce((least, { target }) => Math.min(least, depthOf(target)), Infinity);
  if (entries.length > 0) loop.invoke(run, 'ResizeObserver');
  return shallowest;
}

function notifyObservers() {
  for (let depth = 0; depth < Infinity;) {
    const states = [...observers];
    const active = states.map((state) => resizedTargetsOf(state).filter((target) => depthOf(target) > depth));
    depth = active.reduce((least, targets, index) => Math.min(least, deliver(states[index], targets)), Infinity);
  }
  if (!observers.some((state) => resizedTargetsOf(state).length > 0)) return;
  require('./page_events').fireError(null, 0, 0, 'ResizeObserver loop completed with undelivered notifications.');
  loop.requestRendering();
}

class ResizeObserver {
  /** @type {Map<Element, Observation>} */
  #observations = new Map();

  /** @param {Function} callback */
  constructor(callback) {
    requireFunction(callback, 'ResizeObserver');
    observers.push({ observer: this, callback, observations: this.#observations });
  }

  /**
   * @param {Element} target
   * @param {{ box?: string }} [options]
   */
  observe(target, options) {
    if (!isElement(target))
      throw new TypeError("Failed to execute 'observe': parameter 1 is not of type 'Element'.");
    const box = options?.box === 'border-box' ? 'border' : 'content';
    if (this.#observations.get(target)?.box === box) return;
    if (this.#observations.size === 0 && loop.browser() === 'firefox') {
      const index = observers.findIndex(({ observer }) => observer === this);
      observers.push(...observers.splice(index, 1));
    }
    this.unobserve(target);
    this.#observations.set(target, { box, last: { width: exactly(-1), height: exactly(-1) } });
    watchLayout('resize', notifyObservers);
  }

  /** @param {Element} target */
  unobserve(target) {
    this.#observations.delete(target);
  }

  disconnect() {
    this.#observations.clear();
  }
}

module.exports = { ResizeObserver: expose(ResizeObserver), ResizeObserverEntry: expose(ResizeObserverEntry) };
