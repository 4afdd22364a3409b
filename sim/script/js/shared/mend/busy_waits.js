// Rewrites the loops that only wait for the clock, for ../waiting.js.
//
// Where the readings serve the wait and nothing else, the program cannot tell what they were, so a search stays exact.
'use strict';

const { contains, functionOf, isAssigned, statementsOf } = require('./tree');

/** @typedef {import('./tree').Node} Node */
/** @typedef {import('./tree').Variable} Variable */
/** @typedef {InstanceType<typeof import('./edits').Edits>} Edits */
/** @typedef {{ clocks: string[], names: Node[] }} Inputs The clocks that an expression reads, and its identifiers. */
/**
 * @typedef {object} Wait
 * @property {Node} loop
 * @property {Node} test The comparison.
 * @property {boolean} breaks Whether the comparison ends the loop, as in `if (test) break`.
 * @property {Node[]} steps Statements that come before the comparison.
 * @property {Inputs} inputs
 */

const clockCall = /^(?:(?:globalThis|window|self|process)\.)?(Date|performance|hrtime|uptime)(?:\.now|\.bigint)?$/;
const pureCall = /^(?:Number|BigInt|Math\.(?:floor|ceil|round|trunc|abs))$/;
const wastedCall = /^Math\.\w+$/;

/** @type {(node: Node) => string} */
const pathOf = (node) =>
  node.type === 'MemberExpression' && !node.computed ? `${pathOf(node.object)}.${node.property.name}` : node.name;

/** @type {(node: Node) => string | undefined} */
const clockOf = (node) => (node.callee && clockCall.exec(pathOf(node.callee))?.[1]) || undefined;

/** @type {(node: Node) => boolean} */
const hasClock = (node) => contains(node, (part) => clockOf(part) !== undefined);

/**
 * Whether an expression is only arithmetic on clocks and variables, which it adds to `inputs`.
 * @param {Node} node
 * @param {Inputs} inputs
 * @returns {boolean}
 */
function isArithmetic(node, inputs, calls = pureCall) {
  const all = (/** @type {Node[]} */ parts) => parts.every((part) => isArithmetic(part, inputs, calls));
  switch (node.type) {
    case 'Identifier':
      inputs.names.push(node);
      return true;
    case 'Literal':
    case 'ThisExpression':
      return true;
    case 'MemberExpression':
      return all(node.computed ? node.children : [node.object]);
    case 'UnaryExpression':
    case 'BinaryExpression':
      return '+-*/'.includes(node.operator) && all(node.children);
    case 'NewExpression':
    case 'CallExpression': {
      const clock = clockOf(node);
      if (clock !== undefined && (clock !== 'Date' || node.arguments.length === 0)) inputs.clocks.push(clock);
      if (clock !== undefined || calls.test(pathOf(node.callee))) return all(node.arguments);
      return /^(?:getTime|valueOf)$/.test(node.callee.property?.name) && all([node.callee.object]);
    }
    default:
      return false;
  }
}

/**
 * Whether a statement only keeps a reading in a variable.
 * @param {Node} statement
 * @param {Inputs} inputs
 */
function isStep({ expression, declarations, kind }, inputs) {
  const pairs = declarations?.map(({ id, init }) => [id, init]) ?? [[expression?.left, expression?.right]];
  if (declarations ? kind === 'var' : expression?.operator !== '=') return false;
  return pairs.every(([name, value]) => {
    const known = inputs.names.length;
    if (name.type !== 'Identifier' || !value || !isArithmetic(value, inputs)) return false;
    const accumulates = inputs.names.slice(known).some((used) => used.name === name.name);
    inputs.names.push(name);
    return !accumulates;
  });
}

/** @param {Node} statement */
const isWasted = ({ expression }) =>
  expression !== undefined && isArithmetic(expression, { clocks: [], names: [] }, wastedCall);

/**
 * The test of an `if` that breaks, after at most so many other statements.
 * @param {Node} statement
 */
function testOfBreak({ type, test, consequent, alternate }, mostOthers = 0) {
  if (type !== 'IfStatement' || alternate) return undefined;
  const others = statementsOf(consequent);
  const last = others.pop();
  return last?.type === 'BreakStatement' && !last.label && others.length <= mostOthers ? test : undefined;
}

/** @type {(test: Node) => boolean} */
const isComparison = (test) => test?.type === 'BinaryExpression' && /^[<>]=?$/.test(test.operator);

/**
 * @param {Node} loop
 * @returns {Wait | undefined}
 */
function waitOf(loop) {
  const steps = statementsOf(loop.body).filter((statement) => !isWasted(statement));
  const breaks = !loop.test || Boolean(loop.test.value);
  const test = breaks ? steps.length > 0 && testOfBreak(steps.pop()) : loop.test;
  /** @type {Inputs} */
  const inputs = { clocks: [], names: [] };
  const isPlain =
    !loop.update &&
    isComparison(test) &&
    test.children.every((/** @type {Node} */ side) => isArithmetic(side, inputs)) &&
    steps.every((step) => isStep(step, inputs));
  return isPlain && inputs.clocks.length > 0 ? { loop, test, breaks, steps, inputs } : undefined;
}

/** The variables that hold readings, and the waits that they serve. */
class Readings {
  /** @type {Map<Variable, Inputs | undefined>} */
  #sources = new Map();

  /** @param {Wait[]} waits */
  constructor(waits) {
    /** @type {Map<Wait, Node>} The waits whose readings nothing else sees, each with the declarator of its start. */
    this.exact = new Map();
    for (const wait of waits) {
      const start = this.#startOf(wait);
      if (start) this.exact.set(wait, start);
    }
    for (let size = -1; size !== this.exact.size; ) {
      size = this.exact.size;
      const seen = new Set([...this.exact.keys()].flatMap((wait) => wait.inputs.names));
      for (const wait of this.exact.keys()) {
        if (!this.variablesOf(wait).every((variable) => this.#isHidden(variable, seen))) this.exact.delete(wait);
      }
    }
  }

  /**
   * The variables of a wait that hold a reading, and those that they were worked out from.
   * @param {Wait} wait
   */
  variablesOf(wait) {
    const assigned = wait.inputs.names.filter(isAssigned);
    return [...new Set([...this.#timedAmong(wait.inputs.names), ...assigned.map((name) => name.variable)])];
  }

  /**
   * What a variable is declared as, if that is arithmetic on a reading.
   * @param {Variable | undefined} variable
   * @returns {Inputs | undefined}
   */
  sourcesOf(variable) {
    if (variable === undefined || this.#sources.has(variable)) return variable && this.#sources.get(variable);
    this.#sources.set(variable, undefined);
    const { type, init } = variable.declarations[0].parent;
    const inputs = { clocks: [], names: [] };
    if (type !== 'VariableDeclarator' || !init || !isArithmetic(init, inputs)) return undefined;
    if (inputs.clocks.length > 0 || this.#timedAmong(inputs.names).length > 0) this.#sources.set(variable, inputs);
    return this.#sources.get(variable);
  }

  /** @type {(names: Node[]) => Variable[]} */
  #timedAmong(names) {
    return names.flatMap(({ variable }) => {
      const sources = this.sourcesOf(variable);
      return sources ? [variable, ...this.#timedAmong(sources.names)] : [];
    });
  }

  /**
   * The one declarator outside the loop that reads the clock for a wait.
   * @param {Wait} wait
   */
  #startOf(wait) {
    const { body } = wait.loop;
    const starts = this.#timedAmong(wait.inputs.names)
      .filter((variable) => this.sourcesOf(variable)?.clocks.length)
      .map((variable) => variable.declarations[0].parent)
      .filter((declarator) => declarator.start < body.start || declarator.end > body.end);
    return new Set(starts).size === 1 ? starts[0] : undefined;
  }

  /**
   * @param {Variable | undefined} variable
   * @param {Set<Node>} seen The identifiers of the exact waits.
   * @returns {boolean}
   */
  #isHidden(variable, seen) {
    if (variable?.declarations.length !== 1) return false;
    const { type, parent } = variable.declarations[0].parent;
    if (type !== 'VariableDeclarator' || parent.parent.type.startsWith('Export')) return false;
    return variable.references.every((name) => {
      let outer = name;
      while (outer.type.endsWith('Expression') || outer === name) outer = outer.parent;
      const heir = outer.type === 'VariableDeclarator' ? outer.id.variable : undefined;
      return seen.has(name) || (this.sourcesOf(heir) !== undefined && this.#isHidden(heir, seen));
    });
  }
}

/** @type {(node: Node) => boolean} */
const suspends = (node) => /^(?:Await|Yield)/.test(node.type) || node.await === true;

/**
 * What may come between a start and its loops.
 * @param {Node} start
 * @param {Node[]} loops
 * @returns {import('../waiting').Gap}
 */
function gapBetween(start, loops) {
  const [loop] = loops;
  const siblings = loop.init === start.parent ? [loop.init, loop] : [loop.parent.body].flat();
  const between = siblings.slice(siblings.indexOf(start.parent), siblings.indexOf(loop));
  const isIdle = (/** @type {Node} */ { declarations }) =>
    declarations?.every(({ init }) => !init || isArithmetic(init, { clocks: [], names: [] }));
  if (loops.length === 1 && between[0] === start.parent && between.every(isIdle)) return 'nothing';
  const scope = functionOf(start);
  const isLater = (/** @type {Node} */ node) => suspends(node) && node.end > start.end;
  const isSuspended = scope.children.some((/** @type {Node} */ child) => contains(child, isLater));
  return isSuspended || loops.some((each) => functionOf(each) !== scope) ? 'callbacks' : 'code';
}

/**
 * @param {Wait} wait
 * @param {Node | undefined} start
 * @param {Edits} edits
 */
function mendWait({ loop, test, breaks, steps, inputs }, start, edits) {
  // A turn ends with the test, so a loop that starts with it needs it once more, unless that would show a reading.
  const testsFirst = steps.length > 0 && !breaks && loop.type !== 'DoWhileStatement';
  const needsGuard = testsFirst && !(start && hasClock(test));
  edits.replace(loop, () => {
    const init = loop.init ? `${edits.textOf(loop.init)}; ` : '';
    const goesOn = `${breaks ? '!' : ''}(${edits.textOf(test)})`;
    const guard = needsGuard ? `const __goesOn = () => ${goesOn}; if (__goesOn()) ` : '';
    const turn = [...steps.map((step) => edits.textOf(step)), `return ${needsGuard ? '__goesOn()' : goesOn}`];
    const from = start ? `${start.id.name}$start` : 'undefined';
    const isWhole = inputs.clocks.includes('Date');
    return `{ ${init}${guard}__tickwise.wait(() => { ${turn.join('; ')}; }, ${isWhole}, ${from}); }`;
  });
}

/**
 * A loop that ends only by the clock, whatever else it does, may run fewer turns that take longer.
 * @param {Node} loop
 * @param {Edits} edits
 */
function mendSpin(loop, edits) {
  const statements = statementsOf(loop.body);
  const readsClock = (/** @type {Node} */ test) => isComparison(test) && hasClock(test);
  const isBare = statements.length === 0 && loop.test && !loop.update && contains(loop.test, (node) => node.callee);
  const leaves = (/** @type {Node} */ node) => /^(?:Break|Return|Throw)/.test(node.type) || suspends(node);
  let test = isBare || (readsClock(loop.test) && !contains(loop.body, leaves)) ? loop.test : undefined;
  if (statements.length === 1 && readsClock(testOfBreak(statements[0], Infinity))) test = statements[0].test;
  if (test) edits.replace(test, (text) => `(__tickwise.spin(), ${text()})`);
}

/**
 * @param {Node[]} loops
 * @param {Edits} edits
 */
function mendBusyWaits(loops, edits) {
  const waits = [];
  for (const loop of loops) {
    const wait = waitOf(loop);
    if (wait) waits.push(wait);
    else mendSpin(loop, edits);
  }
  const { exact } = new Readings(waits);
  for (const wait of waits) mendWait(wait, exact.get(wait), edits);
  for (const start of new Set(exact.values())) {
    const gap = gapBetween(start, waits.filter((wait) => exact.get(wait) === start).map(({ loop }) => loop));
    const mark = `${start.id.name}$start`;
    edits.replace(start, (text) => `${mark} = __tickwise.start('${gap}'), ${text()}`);
    edits.replace(start.init, (text) => `__tickwise.at(${mark}, () => ${text()})`);
  }
}

module.exports = { mendBusyWaits };
