// @globals DOMRectReadOnly
// Lengths that may depend on the size of text and controls. Each is worked out twice, for the least and the most that
// those can plausibly measure. A question to which the two give different answers ends the run.
'use strict';

const { expose } = require('../interfaces');

/** @typedef {{ least: number, most: number }} Extent */

/** @returns {never} */
const refuse = () =>
  unsupported('a size or position that depends on text, fonts or a control', 'give the element a size in px');

/** @type {(pixels: number) => Extent} */
const exactly = (pixels) => ({ least: pixels, most: pixels });

/** @type {(combine: (left: number, right: number) => number) => (left: Extent, right: Extent) => Extent} */
const pointwise = (combine) => (left, right) => ({
  least: combine(left.least, right.least),
  most: combine(left.most, right.most),
});

const add = pointwise((left, right) => left + right);
const larger = pointwise(Math.max);
const smaller = pointwise(Math.min);
const subtract = pointwise((left, right) => left - right);
const ratio = pointwise((part, whole) => (whole === 0 ? 1 : part / whole));

/** @type {<Answer>(least: Answer, most: Answer) => Answer} */
const agreed = (least, most) => (least === most ? least : refuse());

/** @type {(extent: Extent) => number} */
const numberOf = ({ least, most }) => agreed(least, most);

/** @type {(extent: Extent, bound: number) => boolean} */
const isAtLeast = ({ least, most }, bound) => agreed(least >= bound, most >= bound);

/** @type {(left: Extent, right: Extent) => boolean} */
const differs = (left, right) => agreed(left.least !== right.least, left.most !== right.most);

class DOMRectReadOnly {
  constructor() {
    unsupported('the constructor of DOMRectReadOnly', 'use a plain object');
  }

  toJSON() {
    return { ...this };
  }
}

/**
 * A DOMRect, each side of which must be known only once it is read.
 * @param {() => Extent} left
 * @param {() => Extent} top
 * @param {() => { width: Extent, height: Extent }} size
 */
function rectangleOf(left, top, size) {
  const lengths = {
    x: left,
    y: top,
    left,
    top,
    width: () => size().width,
    height: () => size().height,
    right: () => add(left(), size().width),
    bottom: () => add(top(), size().height),
  };
  const properties = Object.entries(lengths).map(([name, length]) => [
    name,
    { get: () => numberOf(length()), enumerable: true },
  ]);
  return Object.create(DOMRectReadOnly.prototype, Object.fromEntries(properties));
}

module.exports = {
  DOMRectReadOnly: expose(DOMRectReadOnly), add, differs, exactly, isAtLeast, larger, numberOf, ratio, rectangleOf,
  smaller, subtract,
};
