// Sizes and vertical positions of blocks that are stacked in normal flow. Any other layout ends the run.
'use strict';

const { viewport } = require('../constants');
const { refuse } = require('../interfaces');
const { cascadedStyleOf, isAnimated, isRendered } = require('./cascade');
const { add, exactly, larger, numberOf, subtract } = require('./extent');
const { childrenOf, isElement, links, nodeTypes, treeState } = require('./tree');

/**
 * @typedef {import('./extent').Extent} Extent
 * @typedef {{ width: Extent, height: Extent }} Size
 *
 * @typedef {object} Flow How an element's children are stacked.
 * @property {Map<object, Extent>} tops Of each child, from the top of the content.
 * @property {Extent} height
 * @property {number} marginAbove Margins of children, which stick out of an open block.
 * @property {number} marginBelow
 */

const none = exactly(0);
const lineHeight = { least: 10, most: 40 };
const widestLetter = 20;

/** The starts of the properties that move or size a box in ways that are not modelled. */
const unmodelledProperties = [
  'float', 'translate', 'scale', 'zoom', 'border-', 'min-', 'max-', 'aspect-ratio', 'columns', 'font', 'line-height',
  'bottom', 'inset', 'content-visibility',
];

/** @param {string} name */
const isUnmodelled = (name) =>
  unmodelledProperties.some((start) => name.startsWith(start)) && !/radius|color|family|weight/.test(name);

/** @type {WeakSet<object>} */
const checkedStyles = new WeakSet();

/** @type {(element: any) => Map<string, string>} */
function styleOf(element) {
  const style = cascadedStyleOf(element);
  if (element[links].animations && isAnimated(element, (name) => !/opacity|color|visibility/.test(name))) {
    refuse('layout while an element is being animated');
  }
  if (checkedStyles.has(style)) return style;
  for (const [name, value] of style) {
    const isOtherDisplay = name === 'display' && !/^(?:none|block|inline|inline-block)$/.test(value);
    if (isOtherDisplay || isUnmodelled(name)) refuse(`layout with "${name}: ${value}"`);
  }
  checkedStyles.add(style);
  return style;
}

/**
 * Undefined for `auto`.
 * @param {any} element
 * @param {string} name
 * @param {() => number | undefined} [whole] What a percentage is of.
 */
function pixelsOf(element, name, whole) {
  const value = styleOf(element).get(name) ?? 'auto';
  if (value === 'auto') return undefined;
  const [, number, unit] = /^(-?[\d.]+)(px|%|vh|vw|)$/.exec(value) ?? refuse(`layout with "${name}: ${value}"`);
  if (unit !== '%') return Number(number) * ({ vh: viewport.height / 100, vw: viewport.width / 100 }[unit] ?? 1);
  const base = (whole ?? refuse(`layout with "${name}: ${value}"`))();
  return base === undefined ? undefined : (Number(number) * base) / 100;
}

/** @type {(element: any, ...names: string[]) => number} */
const sumOf = (element, ...names) => names.reduce((sum, name) => sum + (pixelsOf(element, name) ?? 0), 0);
/** @type {(element: any, axis: 'width' | 'height') => number} */
const paddingOf = (element, axis) =>
  axis === 'width' ? sumOf(element, 'padding-left', 'padding-right') : sumOf(element, 'padding-top', 'padding-bottom');

/** @param {any} element */
function borderOf(element) {
  const border = styleOf(element).get('border') ?? 'none';
  if (!/solid|dashed|dotted|double/.test(border)) return 0;
  return Number(/\b(\d+)px/.exec(border)?.[1] ?? refuse(`layout with "border: ${border}"`));
}

/** @type {(element: any, axis: 'width' | 'height') => number} The padding and border on both sides. */
const frameOf = (element, axis) => paddingOf(element, axis) + 2 * borderOf(element);

/** @param {any} element */
function shiftOf(element) {
  const transform = styleOf(element).get('transform') ?? 'none';
  if (transform === 'none') return 0;
  return Number(
    /^translateY\((-?[\d.]+)(?:px)?\)$/.exec(transform)?.[1] ?? refuse(`layout with "transform: ${transform}"`),
  );
}

const displayOf = (/** @type {any} */ element) => styleOf(element).get('display');
const positionOf = (/** @type {any} */ element) => styleOf(element).get('position') ?? 'static';
const isOutOfFlow = (/** @type {any} */ element) => /^(?:absolute|fixed)$/.test(positionOf(element));
const isReplaced = (/** @type {any} */ element) =>
  /^(?:button|input|select|textarea|img|canvas|svg)$/.test(element.localName);
const clipsContent = (/** @type {any} */ element) =>
  !/^(?:html|body)$/.test(element.localName) && (styleOf(element).get('overflow-y') ?? 'visible') !== 'visible';

/** @type {(element: any, axis: 'width' | 'height') => number | undefined} The content's size, if a style gives it. */
function givenSizeOf(element, axis) {
  if (displayOf(element) === 'inline' && !isOutOfFlow(element)) return undefined;
  const { parentElement: parent } = element;
  const whole = () =>
    !parent ? viewport[axis] : axis === 'width' ? numberOf(widthOf(parent)) : givenSizeOf(parent, axis);
  const pixels = pixelsOf(element, axis, whole);
  if (pixels !== undefined && isReplaced(element)) return pixels;
  return pixels !== undefined && styleOf(element).get('box-sizing') === 'border-box'
    ? Math.max(0, pixels - frameOf(element, axis))
    : pixels;
}

/** @type {(nodes: any[]) => number} A rough count of the letters in inline content, where a box counts as many. */
const lettersIn = (nodes) =>
  nodes.reduce((count, node) => {
    if (!isElement(node)) return count + (node.nodeType === nodeTypes.TEXT_NODE ? node.data.trim().length : 0);
    if (displayOf(node) === 'none') return count;
    const own = node.localName === 'br' ? viewport.width : (givenSizeOf(node, 'width') ?? (isReplaced(node) ? 200 : 0));
    return count + own / widestLetter + lettersIn(childrenOf(node));
  }, 0);

/** @type {(element: any) => Extent} */
function widthOf(element) {
  const given = givenSizeOf(element, 'width');
  if (given !== undefined) return exactly(given);
  if (displayOf(element) !== 'block' || isOutOfFlow(element) || isReplaced(element)) {
    const letters = lettersIn([element]);
    return { least: Math.sign(letters), most: letters * widestLetter };
  }
  const outer = element.parentElement ? widthOf(element.parentElement) : exactly(viewport.width);
  return subtract(outer, exactly(sumOf(element, 'margin-left', 'margin-right') + frameOf(element, 'width')));
}

/** @type {(nodes: any[], width: Extent) => Extent} */
function heightOfLines(nodes, width) {
  const letters = lettersIn(nodes);
  const boxes = nodes
    .filter((node) => isElement(node) && displayOf(node) !== 'inline')
    .map((node) => sizeOf(node, 'border').height)
    .reduce(larger, none);
  if (letters === 0 && boxes.most === 0) return none;
  const lines = letters * widestLetter <= width.least ? 1 : letters;
  return { least: Math.max(lineHeight.least, boxes.least), most: lines * (lineHeight.most + boxes.most) };
}

let flows = { version: -1, byElement: new Map() };

/** @type {(element: any) => Flow} */
function flowOf(element) {
  if (flows.version !== treeState.version) flows = { version: treeState.version, byElement: new Map() };
  if (!flows.byElement.has(element)) flows.byElement.set(element, stack(element));
  return flows.byElement.get(element);
}

/** @type {(element: any) => Flow} */
function stack(element) {
  const isOpen =
    Boolean(element.parentElement) &&
    displayOf(element) === 'block' &&
    !isOutOfFlow(element) &&
    !clipsContent(element) &&
    frameOf(element, 'height') === 0;
  const flow = { tops: new Map(), height: none, marginAbove: 0, marginBelow: 0 };
  let gap = 0;
  /** @type {any[]} */
  let inline = [];
  const place = (/** @type {Extent} */ height) => {
    if (isOpen && flow.height.most === 0) [flow.marginAbove, gap] = [Math.max(flow.marginAbove, gap), 0];
    const top = add(flow.height, exactly(gap));
    if (height.most > 0) [flow.height, gap] = [add(top, height), 0];
    return top;
  };
  const endLines = () => {
    const height = heightOfLines(inline, widthOf(element));
    const top = place(height);
    for (const node of inline) flow.tops.set(node, add(top, { least: 0, most: height.most }));
    inline = [];
  };
  for (const child of childrenOf(element).filter((node) => !isElement(node) || isRendered(node))) {
    if (isElement(child) && isOutOfFlow(child)) {
      flow.tops.set(child, add(flow.height, { least: 0, most: gap + Math.sign(lettersIn(inline)) * lineHeight.most }));
    } else if (!isElement(child) || displayOf(child) !== 'block') {
      inline.push(child);
    } else {
      endLines();
      gap = Math.max(gap, sumOf(child, 'margin-top'), flowOf(child).marginAbove);
      flow.tops.set(child, place(sizeOf(child, 'border').height));
      gap = Math.max(gap, sumOf(child, 'margin-bottom'), flowOf(child).marginBelow);
    }
  }
  endLines();
  if (!isOpen) flow.height = add(flow.height, exactly(gap));
  else if (givenSizeOf(element, 'height') === undefined) flow.marginBelow = gap;
  return flow;
}

/**
 * @param {any} element
 * @param {'content' | 'border'} box
 * @param {boolean} [measuresText] False for a ResizeObserver, to which an inline element has no size.
 * @returns {Size}
 */
function sizeOf(element, box, measuresText = true) {
  if (!isRendered(element)) return { width: none, height: none };
  const isInline = displayOf(element) === 'inline' && !isOutOfFlow(element);
  if (isInline && !measuresText) return { width: none, height: none };
  const given = givenSizeOf(element, 'height');
  const natural = () => (isReplaced(element) ? { least: 1, most: 150 } : flowOf(element).height);
  const size = { width: widthOf(element), height: given === undefined ? natural() : exactly(given) };
  if (isReplaced(element) && !/^(?:img|canvas|svg)$/.test(element.localName)) {
    // Each browser gives its controls a padding and a border of its own.
    const frame = { least: 0, most: 20 };
    if (box === 'content') return { width: subtract(size.width, frame), height: subtract(size.height, frame) };
    return element.localName === 'button' ? size : { width: add(size.width, frame), height: add(size.height, frame) };
  }
  if (box === 'content') return size;
  return {
    width: add(size.width, exactly(frameOf(element, 'width'))),
    height: add(size.height, exactly(frameOf(element, 'height'))),
  };
}

/**
 * From the top of the document to that of an element's border, with nothing scrolled.
 * @param {any} element
 * @returns {Extent}
 */
function topOf(element) {
  const { parentElement: parent } = element;
  if (!parent) return none;
  if (positionOf(element) === 'sticky') refuse('layout with "position: sticky"');
  const offset = positionOf(element) === 'static' ? undefined : pixelsOf(element, 'top');
  if (offset !== undefined && isOutOfFlow(element)) {
    let container = positionOf(element) === 'fixed' ? null : parent;
    while (container && positionOf(container) === 'static') container = container.parentElement;
    return add(
      container ? topOf(container) : none,
      exactly(offset + sumOf(element, 'margin-top') + shiftOf(element) + (container ? borderOf(container) : 0)),
    );
  }
  return [
    topOf(parent),
    flowOf(parent).tops.get(element) ?? none,
    exactly(sumOf(parent, 'padding-top') + borderOf(parent) + shiftOf(element) + (offset ?? 0)),
  ].reduce(add);
}

/**
 * The height of all that an element holds, and at least its own.
 * @param {any} element
 * @returns {Extent}
 */
function scrollHeightOf(element) {
  const reachOf = (/** @type {any} */ child) =>
    add(
      subtract(topOf(child), topOf(element)),
      clipsContent(child) ? sizeOf(child, 'border').height : scrollHeightOf(child),
    );
  const overflowing = childrenOf(element).filter(
    (child) => isElement(child) && isRendered(child) && displayOf(child) === 'block' && positionOf(child) !== 'fixed',
  );
  const content = add(flowOf(element).height, exactly(frameOf(element, 'height')));
  return [sizeOf(element, 'border').height, ...overflowing.map(reachOf)].reduce(larger, content);
}

module.exports = { borderOf, clipsContent, isRendered, positionOf, scrollHeightOf, sizeOf, topOf };
