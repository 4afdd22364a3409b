// Lengths that may be known only within bounds, as the size of text is. A question that the bounds leave open ends the run.
'use strict';

/** @typedef {{ least: number, most: number }} Extent */

/** @returns {never} */
const refuse = () => unsupported('a size or position that depends on text, fonts or a control (give the element a size in px)');

/** @type {(pixels: number) => Extent} */
const exactly = (pixels) => ({ least: pixels, most: pixels });

/** @type {(combine: (left: number, right: number) => number) => (left: Extent, right: Extent) => Extent} */
const pointwise = (combine) => (left, right) => ({ least: combine(left.least, right.least), most: combine(left.most, right.most) });

const add = pointwise((left, right) => left + right);
const larger = pointwise(Math.max);
const smaller = pointwise(Math.min);

/** @type {(left: Extent, right: Extent) => Extent} */
const subtract = (left, right) => ({ least: left.least - right.most, most: left.most - right.least });

/** @type {(extent: Extent) => number} */
const numberOf = ({ least, most }) => (least === most ? least : refuse());

/** @type {(extent: Extent, bound: number) => boolean} */
const isAtLeast = ({ least, most }, bound) => least >= bound || (most >= bound && refuse());

/**
 * Equal bounds come from equal content, and so stand for equal lengths.
 * @type {(left: Extent, right: Extent) => boolean}
 */
function differs(left, right) {
  if (left.least === right.least && left.most === right.most) return false;
  return left.most < right.least || right.most < left.least || refuse();
}

/**
 * A DOMRect, each side of which must be known only once it is read.
 * @param {() => Extent} left
 * @param {() => Extent} top
 * @param {{ width: Extent, height: Extent }} size
 */
function rectangleOf(left, top, { width, height }) {
  const lengths = {
    x: left, y: top, left, top, width: () => width, height: () => height,
    right: () => add(left(), width), bottom: () => add(top(), height),
  };
  const properties = Object.entries(lengths).map(([name, length]) => [name, { get: () => numberOf(length()), enumerable: true }]);
  return Object.defineProperties({}, Object.fromEntries(properties));
}

module.exports = { add, differs, exactly, isAtLeast, larger, numberOf, rectangleOf, smaller, subtract };
