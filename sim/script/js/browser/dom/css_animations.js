// Starts and cancels CSS transitions and animations as styles change, and fires their events.
// https://drafts.csswg.org/css-transitions/#starting
'use strict';

const { newEvent } = require('../events');
const { refuse } = require('../interfaces');
const { fire, listenedTypes, refuseListening } = require('../listeners');
const { watchLayout } = require('../rendering');
const { ageOf, isRunning, play, stop } = require('./animations');
const { cascadedStyleOf, hasKeyframes, inheritedValueOf, isRendered, listOf, millisecondsOf } = require('./cascade');
const { documentState, elementsIn, links, outward, treeState, watchers } = require('./tree');

/**
 * @typedef {Map<string, string>} Style
 * @typedef {import('./animations').Milestone} Milestone
 * @typedef {{ delay: number, duration: number, share: number, easing: string }} Timing
 * @typedef {{ target: object, name: string, rank: number }} Subject
 * @typedef {import('./animations').Effect} Effect
 * @typedef {Effect & { name: string, from?: string, to?: string, timing?: Timing }} CssEffect
 */

/**
 * The elements that were there before styles were watched, if a frame may or may not have seen them as they were.
 * @type {Set<object>}
 */
const doubtful = new Set();

/** These never make a transition: they are spelled out as others, or have no values in between. */
const stillProperties = new RegExp(
  '^(?:transition|animation|--|overflow|(?:margin|padding|background|display|position|cursor|pointer-events|float|' +
    'font-family|text-align|content|white-space|user-select|will-change|box-sizing|flex-direction|align-items)$)',
);
const lengthProperties = /^(?:(?:m..-)?(?:width|height)|top|right|bottom|left|(?:margin|padding)-.*)$/;
const usualValues = { opacity: '1', transform: 'none', visibility: 'visible', 'background-color': 'transparent' };

/** @type {(name: string, from?: string, to?: string) => boolean | undefined} Undefined if it is not known. */
function isTransition(name, from, to) {
  if (from === to || stillProperties.test(name)) return false;
  if (/var\(|calc\(|gradient\(|url\(|inherit|initial|unset|current/i.test(`${from} ${to}`)) return undefined;
  if (name === 'opacity') return Number(from) !== Number(to);
  if (/^(?:transform|visibility|(?:background-)?color)$/.test(name)) return true;
  if (!lengthProperties.test(name)) return undefined;
  const [start, end] = [from, to].map((value) => parseFloat(value ?? (/^(?:margin|padding)/.test(name) ? '0' : '')));
  return !Number.isNaN(start + end) && (start !== 0 || end !== 0);
}

/** @type {(kind: string, phases: string[], cause: string) => void} */
function refuseEvents(kind, phases, cause) {
  for (const phase of phases) refuseListening(kind + phase, () => refuse(`the ${kind}${phase} event of ${cause}`));
}

const kinds = [['TransitionEvent', 'transition', 'propertyName'], ['AnimationEvent', 'animation', 'animationName']];

/** @type {(effect: Subject, phase: string, milliseconds?: number) => () => void} */
const eventOf = ({ target, name, rank }, phase, milliseconds) => () => {
  const [Kind, kind, key] = kinds[rank];
  const unknownTime = () => refuse('the elapsedTime of a cancelled animation');
  const elapsedTime = milliseconds === undefined ? binding('engine').tentatively(unknownTime) : milliseconds / 1000;
  const cancelable = binding('loop').browser() === 'chromium';
  fire(target, newEvent(Kind, kind + phase, { bubbles: true, cancelable, [key]: name, elapsedTime }));
};

/** @param {CssEffect} effect */
const cancel = (effect) => stop(effect, isRunning(effect) ? eventOf(effect, 'cancel') : undefined);

/** @type {(element: any, rank: number) => CssEffect[]} */
const effectsOf = (element, rank) => [...(element[links].animations ?? [])].filter((effect) => effect.rank === rank);

/** @type {(style: Style, name: string, index: number) => string} The lists repeat to the length of the first. */
const itemOf = (style, name, index) => listOf(style, name)[index % listOf(style, name).length];

/** @type {(style: Style, kind: string, index: number) => number[]} */
const timesOf = (style, kind, index) =>
  ['delay', 'duration'].map((part) => millisecondsOf(itemOf(style, `${kind}-${part}`, index)));

/** @type {(fields: Omit<CssEffect, 'milestones'>, milestones: Iterable<Milestone>) => void} */
function start(fields, milestones) {
  /** @type {CssEffect} */
  const effect = { ...fields, milestones: milestones[Symbol.iterator]() };
  // Leaving the document cancels at once, even if the element comes back.
  effect.check = () => effect.target[links].formerStyle || cancel(effect);
  play(effect);
}

const curves = {
  linear: '0,0,1,1', ease: '.25,.1,.25,1', 'ease-in': '.42,0,1,1', 'ease-out': '0,0,.58,1',
  'ease-in-out': '.42,0,.58,1',
};

/**
 * How much of its duration a transition needs to undo this one: as much as this one has come.
 * @param {CssEffect} effect
 */
function shareOfReversal(effect) {
  const { delay, duration, share, easing } = /** @type {Timing} */ (effect.timing);
  const curve = curves[easing] ?? /^cubic-bezier\((.*)\)$/.exec(easing)?.[1];
  if (!curve) refuseEvents('transition', ['end'], `a reversed transition with ${easing}`);
  const [x1, y1, x2, y2] = (curve ?? curves.linear).split(',').map(Number);
  const bezier = (t = 0, first = 0, second = 0) => 3 * (1 - t) * t * ((1 - t) * first + t * second) + t ** 3;
  const part = (ageOf(effect, delay + duration) - delay) / duration;
  let t = 0;
  while (t < 1 && bezier(t, x1, x2) < part) t += 1 / 64;
  return Math.min(1, Math.abs(bezier(t, y1, y2) * share + 1 - share));
}

/** @type {(target: any, before: Style, after: Style) => void} */
function updateTransitions(target, before, after) {
  const listed = listOf(after, 'transition-property');
  const phases = ['run', 'start', 'end', 'cancel'];
  const doubt = () => refuseEvents('transition', phases, "an element that is older than the page's first transition");
  if (doubtful.has(target) && outward(target).some((each) => each[links].hasChangedInPlace)) doubt();
  const formers = effectsOf(target, 0);
  let started = 0;
  for (const name of new Set([...before.keys(), ...after.keys(), ...formers.map((effect) => effect.name)])) {
    const index = listed.findLastIndex(
      (each) => each === 'all' || `${name}-`.startsWith(`${each}-`) || each.startsWith(`${name}-`),
    );
    const [from, to] = [before, after].map((style) => style.get(name) ?? usualValues[name]);
    const former = formers.find((effect) => effect.name === name);
    if (former && (index < 0 || former.to !== to)) cancel(former);
    if (index < 0) continue;
    const [delay, whole] = timesOf(after, 'transition', index);
    const starts = delay + whole > 0 && isTransition(name, from, to);
    if (starts === undefined) refuseEvents('transition', phases, `a change of ${name}`);
    if (starts === false) continue;
    if (doubtful.has(target)) doubt();
    const share = former && former.from === to ? shareOfReversal(former) : 1;
    const duration = share * whole;
    if (++started > 1) refuseEvents('transition', ['run', 'start'], 'several properties at once');
    const timing = { delay, duration, share, easing: itemOf(after, 'transition-timing-function', index) };
    const fields = { target, name, rank: 0, property: name, fills: false, from, to, timing };
    start(fields, [
      { at: -1, fire: eventOf(fields, 'run', 0) },
      { at: Math.max(delay, 0), fire: eventOf(fields, 'start', 0) },
      { at: delay + duration, fire: eventOf(fields, 'end', duration) },
    ]);
  }
}

/** @type {(fields: Subject, times: number[], count: number) => Iterable<Milestone>} */
function* milestonesOf(fields, [delay, duration], count) {
  yield { at: delay, fire: eventOf(fields, 'start', 0) };
  // An endless one needs no more frames, unless the program hears of each round.
  if (count === Infinity && !listenedTypes.has('animationiteration')) {
    return refuseEvents('animation', ['iteration', 'cancel'], 'an endless animation that has already begun');
  }
  for (let round = 1; round < count && duration > 0; round++) {
    yield { at: delay + round * duration, fire: eventOf(fields, 'iteration', round * duration) };
  }
  const total = duration && count * duration;
  yield { at: delay + total, fire: eventOf(fields, 'end', total) };
}

/** @type {(target: any, before: Style | undefined, after: Style) => void} */
function updateAnimations(target, before, after) {
  const names = listOf(after, 'animation-name');
  for (const effect of effectsOf(target, 1)) if (!names.includes(effect.name)) cancel(effect);
  for (const [index, name] of names.entries()) {
    if (name.includes('var(')) refuseEvents('animation', ['start', 'iteration', 'end'], 'an animation with var()');
    if (!hasKeyframes(name)) continue;
    const text = ['animation', 'animation-fill-mode', 'animation-play-state'].map((key) => after.get(key)).join(' ');
    if (/\bpaused\b/.test(text)) refuseEvents('animation', ['iteration', 'end'], 'a paused animation');
    if (before && listOf(before, 'animation-name').includes(name)) continue;
    const count = Number(itemOf(after, 'animation-iteration-count', index).replace('infinite', 'Infinity'));
    const fields = { target, name, rank: 1, fills: count === Infinity || /\b(?:forwards|both)\b/.test(text) };
    start(fields, milestonesOf(fields, timesOf(after, 'animation', index), count));
  }
}

/** @type {(element: any) => Style} With what it inherits, as far as a transition could follow that. */
function styleOf(element) {
  const style = new Map(cascadedStyleOf(element));
  for (const name of style.has('transition-duration') ? ['color', 'visibility'] : []) {
    const value = inheritedValueOf(element, name);
    if (value) style.set(name, value);
  }
  return style;
}

let updatedVersion = -1;

function updateStyles() {
  if (updatedVersion === treeState.version) return;
  updatedVersion = treeState.version;
  for (const element of elementsIn(documentState.document)) {
    const state = element[links];
    const before = state.formerStyle;
    const after = isRendered(element) ? styleOf(element) : undefined;
    if (!before || !after) for (const rank of [0, 1]) effectsOf(element, rank).forEach(cancel);
    state.formerStyle = after;
    if (before && after && (after.has('transition-duration') || state.animations?.size > 0)) {
      updateTransitions(element, before, after);
    }
    if (after) updateAnimations(element, before, after);
  }
  doubtful.clear();
}

/**
 * The page gets its first style that could start one. From now on, each change is followed by a frame.
 * @param {any} [element] The one that is about to get it, unless it is in a style sheet.
 */
function watchStyles(element) {
  const { waive } = binding('work');
  const isUpToDate = element?.isConnected && (treeState.flushed === treeState.version || binding('loop').isPainted());
  waive(() => {
    for (const each of treeState.isParsing ? [] : elementsIn(documentState.document)) {
      if (!isUpToDate) doubtful.add(each);
      if (!isRendered(each)) continue;
      // A style sheet has been changed already, and only its animations are known to be new.
      const isOld = (/** @type {string[]} */ [name]) => element || !name.startsWith('animation');
      each[links].formerStyle = new Map([...styleOf(each)].filter(isOld));
      if (!element) each[links].hasChangedInPlace = true;
    }
  });
  watchers.style = () => waive(updateStyles);
  watchLayout('style', watchers.style);
}

module.exports = { watchStyles };
