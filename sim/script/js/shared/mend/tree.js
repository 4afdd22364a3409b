// A syntax tree with links to parents, and the variable that each name means.
'use strict';

/** @typedef {any} Node An ESTree node, with `parent` and `children`. */
/**
 * @typedef {object} Variable
 * @property {Node[]} declarations The identifiers that declare it.
 * @property {Node[]} references
 */

const isFunction = (/** @type {Node} */ node) => node.type.includes('Function');

/**
 * Links each node to its parent and to its children, in the order of the source.
 * @param {Node} program
 * @returns {Node[]} Every node, each before its children.
 */
function linkTree(program) {
  const nodes = [program];
  for (const node of nodes) {
    const children = [];
    for (const key in node) {
      const value = node[key];
      if (typeof value !== 'object' || value === null || key === 'parent') continue;
      for (const child of Array.isArray(value) ? value : [value]) {
        // A shorthand property has its name twice, as its key and as its value.
        if (typeof child?.type === 'string' && !(key === 'key' && node.shorthand)) children.push(child);
      }
    }
    node.children = children.sort((left, right) => left.start - right.start);
    for (const child of children) {
      child.parent = node;
      nodes.push(child);
    }
  }
  return nodes;
}

/**
 * The nearest node above that passes a test; else the program.
 * @param {Node} node
 * @param {(node: Node) => boolean} accepts
 */
function enclosing(node, accepts) {
  let outer = node.parent;
  while (outer.parent && !accepts(outer)) outer = outer.parent;
  return outer;
}

const functionOf = (/** @type {Node} */ node) => enclosing(node, isFunction);
const blockOf = (/** @type {Node} */ node) => enclosing(node, ({ type }) => /Block|^For|^SwitchStatement/.test(type));

/**
 * Looks at a node and into it, but not into functions.
 * @type {(node: Node, accepts: (node: Node) => boolean) => boolean}
 */
const contains = (node, accepts) =>
  accepts(node) || (!isFunction(node) && node.children.some((/** @type {Node} */ child) => contains(child, accepts)));

/**
 * The node in which an identifier declares its name, if it does.
 * @param {Node} name
 */
function scopeDeclaredBy(name) {
  let target = name;
  for (let outer = name.parent; /Pattern|^Property$|^RestElement/.test(outer.type); outer = outer.parent) {
    if (outer.right === target || (outer.computed && outer.key === target)) return undefined;
    target = outer;
  }
  const owner = target.parent;
  if (owner.params?.includes(target) || owner.param === target) return owner;
  if (owner.type.startsWith('Import')) return owner.local === target ? functionOf(owner) : undefined;
  if (owner.id !== target) return undefined;
  if (owner.type.endsWith('Expression')) return owner;
  return owner.parent.kind === 'var' ? functionOf(owner) : blockOf(owner);
}

/** @param {Node} name */
function isLabelOrKey(name) {
  const { parent } = name;
  const isKey = !parent.computed && parent.value !== name && (parent.property ?? parent.key) === name;
  return isKey || parent.label === name;
}

/**
 * Whether a use of a variable may assign to it.
 * @param {Node} name
 */
function isAssigned(name) {
  const { parent } = name;
  const owner = parent.type === 'Property' ? parent.parent : parent;
  if (/Pattern$|^RestElement$|^UpdateExpression$/.test(owner.type)) return true;
  return parent.left === name && /^AssignmentExpression$|^For(?:In|Of)/.test(parent.type);
}

/**
 * Gives each identifier that means a variable of this text its `variable`.
 * @param {Node[]} nodes
 */
function resolveNames(nodes) {
  const references = [];
  for (const name of nodes) {
    if (name.type !== 'Identifier' || isLabelOrKey(name)) continue;
    const scope = scopeDeclaredBy(name);
    if (scope === undefined) {
      references.push(name);
      continue;
    }
    scope.variables ??= new Map();
    name.variable = scope.variables.get(name.name) ?? { declarations: [], references: [] };
    name.variable.declarations.push(name);
    scope.variables.set(name.name, name.variable);
  }
  for (const name of references) {
    name.variable = enclosing(name, (scope) => scope.variables?.has(name.name)).variables?.get(name.name);
    name.variable?.references.push(name);
  }
}

/**
 * The statements of a loop's body that do something.
 * @param {Node} body
 * @returns {Node[]}
 */
function statementsOf(body) {
  const statements = body.type === 'BlockStatement' ? body.body : [body];
  return statements.filter(({ type, label }) => type !== 'EmptyStatement' && (type !== 'ContinueStatement' || label));
}

module.exports = { contains, functionOf, isAssigned, linkTree, resolveNames, statementsOf };
