// The timing of transitions and animations. What they show is not modelled.
// https://drafts.csswg.org/web-animations-1/#update-animations-and-send-events
'use strict';

const { inNextFrame } = require('../rendering');
const { documentState, elementsIn, links } = require('./tree');

const loop = binding('loop');

/**
 * @typedef {object} Milestone
 * @property {number} at Milliseconds from the start.
 * @property {() => void} fire
 * @property {() => void} [reach] Comes before the microtasks that precede the frame's events.
 *
 * @typedef {object} Effect
 * @property {any} target
 * @property {number} rank Transitions come first, then CSS animations, then those of scripts.
 * @property {string} [property] That of a transition.
 * @property {Iterator<Milestone>} milestones
 * @property {boolean} fills Whether it still has an effect after its last milestone.
 * @property {() => void} [check] Runs at the start of each frame.
 * @property {Milestone} [next]
 * @property {number} [clock] The loop's, from the end of its first frame.
 */

/** @type {Set<Effect>} Those with a milestone ahead. */
const running = new Set();
/** @type {{ effect: Effect, at: number, fire: () => void }[]} */
const pendingEvents = [];
/** @type {Set<number>} */
const clocks = new Set();

/** @param {Effect} effect */
function advance(effect) {
  effect.next = effect.milestones.next().value;
  if (effect.next) return;
  running.delete(effect);
  if (!effect.fills) effect.target[links].animations.delete(effect);
}

/** @type {(effect: Effect, at: number) => boolean} */
function hasReached({ clock, rank }, at) {
  if (at < 0) return true;
  // In Firefox a transition that has not been painted has not begun.
  if (clock === undefined) return at === 0 && (rank > 0 || loop.browser() !== 'firefox');
  return at === 0 || loop.animationsReached(clock, at);
}

/** @type {(effect: Effect, most: number) => number} How long it had run at the last frame, to within a frame. */
function ageOf(effect, most) {
  const period = 1000 / 60;
  let age = 0;
  while (age < most && hasReached(effect, age + period / 2)) age += period;
  return age;
}

function sendEvents() {
  for (const effect of [...running]) {
    effect.check?.();
    while (running.has(effect) && effect.next && hasReached(effect, effect.next.at)) {
      effect.next.reach?.();
      pendingEvents.push({ effect, ...effect.next });
      advance(effect);
    }
  }
  if (pendingEvents.length === 0) return;
  loop.checkpoint();
  const elements = pendingEvents.length > 1 ? elementsIn(documentState.document) : [];
  /** @type {(event: typeof pendingEvents[0]) => (number | string)[]} An earlier clock has a lower number. */
  const keyOf = ({ at, effect: { clock = Infinity, rank, target, property = '' } }) =>
    [at === -Infinity ? 0 : clock, Math.max(at, -1), rank, rank < 2 ? elements.indexOf(target) : 0, property];
  const keyed = pendingEvents.splice(0).map((event) => ({ key: keyOf(event), fire: event.fire }));
  keyed.sort(({ key: left }, { key: right }) => {
    const index = left.findIndex((part, each) => part !== right[each]);
    return index < 0 ? 0 : left[index] < right[index] ? -1 : 1;
  });
  for (const { fire } of keyed) fire();
}

function startClocks() {
  const effects = [...running];
  for (const clock of clocks) {
    if (effects.some((effect) => effect.clock === clock)) continue;
    clocks.delete(clock);
    loop.endAnimations(clock);
  }
  const fresh = effects.filter(({ clock }) => clock === undefined);
  if (fresh.length > 0) {
    const clock = Math.max(0, ...clocks) + 1;
    clocks.add(clock);
    loop.startAnimations(clock);
    for (const effect of fresh) effect.clock = clock;
  }
  if (running.size + pendingEvents.length > 0) loop.requestRendering();
}

function requestFrame() {
  inNextFrame('animate', sendEvents);
  inNextFrame('start', startClocks);
}

/** @param {Effect} effect */
function play(effect) {
  running.add(effect);
  (effect.target[links].animations ??= new Set()).add(effect);
  advance(effect);
  requestFrame();
}

/** @type {(effect: Effect, fire?: () => void) => void} Ends one early, with an event in the next frame. */
function stop(effect, fire) {
  running.delete(effect);
  effect.target[links].animations.delete(effect);
  if (!fire) return;
  pendingEvents.push({ effect, at: -Infinity, fire });
  requestFrame();
}

module.exports = { ageOf, isRunning: (/** @type {Effect} */ effect) => running.has(effect), play, stop };
