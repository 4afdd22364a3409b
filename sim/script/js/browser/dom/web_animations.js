// @globals Animation
// `element.animate()`, for an animation that plays once from its start: https://drafts.csswg.org/web-animations-1/
'use strict';

const { EventTarget } = require('../event_target');
const { domError } = require('../errors');
const { newEvent } = require('../events');
const { exposeTarget } = require('../handlers');
const { refuse } = require('../interfaces');
const { fire } = require('../listeners');
const { play, stop } = require('./animations');
const { isElement } = require('./tree');

class Animation extends EventTarget {
  id = '';
  /** @type {'idle' | 'running' | 'finished'} */
  #state;
  /** @type {PromiseWithResolvers<Animation>} */
  #finished = Promise.withResolvers();
  /** @type {import('./animations').Effect} */
  #effect;

  /**
   * @param {object} target
   * @param {number} end Milliseconds from its start.
   * @param {boolean} fills
   */
  constructor(target, end, fills) {
    super();
    if (!isElement(target)) refuse('the constructor of Animation', 'use element.animate()');
    this.#state = end > 0 ? 'running' : 'finished';
    const milestone = { at: end, reach: () => this.#resolve(), fire: () => this.#announce('finish') };
    this.#effect = { target, rank: 2, fills, milestones: [milestone].values() };
    play(this.#effect);
    if (end <= 0) binding('engine').queueMicrotask(() => this.#state === 'idle' || this.#resolve());
  }

  get playState() {
    return this.#state;
  }

  get finished() {
    return this.#finished.promise;
  }

  get effect() {
    return refuse('Animation.effect');
  }

  set effect(effect) {
    if (effect !== null || this.#state === 'running') refuse('Animation.effect');
  }

  finish() {
    if (this.#state === 'finished') return;
    if (this.#effect.fills) refuse('Animation.finish() with a fill');
    this.#resolve();
    stop(this.#effect, () => this.#announce('finish'));
  }

  cancel() {
    if (this.#state === 'idle') return;
    this.#state = 'idle';
    this.#finished.promise.catch(() => {});
    this.#finished.reject(domError('The user aborted a request.', 'AbortError'));
    this.#finished = Promise.withResolvers();
    stop(this.#effect, () => this.#announce('cancel'));
  }

  #resolve() {
    this.#state = 'finished';
    this.#finished.resolve(this);
  }

  /** @param {string} type */
  #announce(type) {
    fire(this, newEvent('AnimationPlaybackEvent', type));
  }
}

/** @type {(element: object, options: any) => Animation} */
function animate(element, options) {
  const timing = Object(options) === options ? options : { duration: options };
  const { delay = 0, endDelay = 0, iterations = 1, fill = 'auto' } = timing;
  if (timing.timeline !== undefined || iterations === Infinity) refuse('an animation that never ends');
  const end = Number(delay) + (Number(timing.duration) || 0) * iterations + Number(endDelay);
  return Object.assign(new Animation(element, end, /forwards|both/.test(fill)), { id: timing.id ?? '' });
}

module.exports = { Animation: exposeTarget(Animation), animate };
