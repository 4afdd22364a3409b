// One call of `inspect`: walks a value, keeping track of depth, cycles and indentation.
'use strict';

const { kindOf } = require('../kinds');
const { inColumns, layOut } = require('./layout');
const { prefixOf, shapeOf } = require('./shapes');
const { counted, escapeText, quote } = require('./text');

const { ownKeys, proxyDetails, showNumber } = binding('engine');
const custom = Symbol.for('nodejs.util.inspect.custom');

/**
 * The name of the nearest class that an object belongs to. Null for a null prototype.
 * @param {object} value
 * @param {Printer} printer
 * @returns {string | null}
 */
function constructorName(value, printer) {
  for (let owner = value; owner !== null; owner = Object.getPrototypeOf(owner)) {
    const candidate = Object.getOwnPropertyDescriptor(owner, 'constructor')?.value;
    const isClass = typeof candidate === 'function' && candidate.name !== '' && candidate.prototype !== undefined;
    if (isClass && value instanceof candidate) return String(candidate.name);
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) return null;
  const inherited = constructorName(prototype, printer) ?? printer.inspect(prototype, { depth: -1 });
  return `Object <${inherited}>`;
}

class Printer {
  /**
   * @param {import('./inspect').InspectOptions} options
   * @param {(value: unknown, options?: object) => string} inspect
   */
  constructor(options, inspect) {
    this.options = options;
    this.inspect = inspect;
    this.maxDepth = options.depth;
    this.maxItems = options.maxArrayLength;
    this.indent = 0;
    /** The level of the object that was opened last, which tells how many levels lie inside its ancestors. */
    this.lastLevel = 0;
    /** @type {object[]} */
    this.ancestors = [];
    /** @type {object[]} What a cycle leads back to, in the order of their numbers. */
    this.cycleTargets = [];
  }

  /**
   * @param {any} value
   * @param {number} level
   * @returns {string}
   */
  print(value, level) {
    if (typeof value === 'string') return this.string(value);
    if (kindOf(value) === undefined) return this.primitive(value);
    const proxy = proxyDetails(value);
    if (proxy === undefined) return this.customized(value, value, level) ?? this.object(value, level);
    if (this.options.showProxy) return this.proxy(proxy, level);
    return this.customized(proxy[0], value, level) ?? this.print(proxy[0], level);
  }

  /**
   * A value inside an object of `level`.
   * @param {unknown} value
   * @param {number} level
   */
  nested(value, level) {
    this.indent += 2;
    const text = this.print(value, level + 1);
    this.indent -= 2;
    return text;
  }

  /** @param {number | bigint | boolean | symbol | null | undefined} value */
  primitive(value) {
    if (typeof value === 'number') return showNumber(value);
    return typeof value === 'bigint' ? `${value}n` : String(value);
  }

  /** @param {string} value */
  string(value) {
    const shown = value.slice(0, 10000);
    const isLong = shown.length > 16 && shown.length > this.options.breakLength - this.indent - 4;
    const lines = (isLong ? shown.split(/(?<=\n)/) : [shown]).map(quote);
    const left = value.length - shown.length;
    return lines.join(` +\n${' '.repeat(this.indent + 2)}`) + (left ? `... ${counted(left, 'more character')}` : '');
  }

  /**
   * What an object's own inspect method makes of it, if it has one.
   * @param {any} value
   * @param {object} receiver
   * @param {number} level
   */
  customized(value, receiver, level) {
    const method = this.options.customInspect ? value[custom] : undefined;
    if (typeof method !== 'function' || value.constructor?.prototype === value) return undefined;
    const options = { stylize: (/** @type {string} */ text) => text, ...this.options };
    const result = method.call(receiver, this.maxDepth - level, options, this.inspect);
    if (result === receiver) return undefined;
    if (typeof result !== 'string') return this.print(result, level);
    return result.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  /**
   * @param {[object, object]} parts
   * @param {number} level
   */
  proxy(parts, level) {
    if (level > this.maxDepth) return 'Proxy [Array]';
    const entries = parts.map((part) => this.nested(part, level));
    return this.block({ base: '', open: 'Proxy [', close: ']', entries, indent: this.indent }, level);
  }

  /**
   * @param {any} value
   * @param {number} level
   */
  object(value, level) {
    if (this.ancestors.includes(value)) return this.cycle(value);
    const subject = this.subject(value, level);
    const shape = shapeOf(subject);
    const { base = '', prefix = '', isList = false, items, isEmpty = items === undefined } = shape;
    const [open, close] = isList ? [`${prefix}[`, ']'] : [`${prefix}{`, '}'];
    if (isEmpty && subject.keys.length === 0) return base || open + close;
    if (level > this.maxDepth) {
      const name = prefixOf(subject, isList ? 'Array' : 'Object').trimEnd();
      return subject.constructor === null ? name : `[${name}]`;
    }
    const entries = this.entries(subject, shape);
    const block = { base, open, close, entries, indent: this.indent };
    this.markCycleTarget(value, block);
    return this.block(block, level, isList ? value : undefined);
  }

  /**
   * @param {any} value
   * @param {number} level
   * @returns {import('./shapes').Subject}
   */
  subject(value, level) {
    const constructor = constructorName(value, this);
    const isList = kindOf(value) === 'Array' || kindOf(value) === 'TypedArray';
    const keys = ownKeys(value, this.options.showHidden, isList ? this.maxItems + 1 : Infinity);
    const tag = value[Symbol.toStringTag];
    const tagSaysMore = typeof tag === 'string' && tag !== constructor && !keys.includes(Symbol.toStringTag);
    return { value, constructor, tag: tagSaysMore ? tag : '', keys, level, printer: this };
  }

  /** @param {object} value */
  cycle(value) {
    if (!this.cycleTargets.includes(value)) this.cycleTargets.push(value);
    return `[Circular *${this.cycleTargets.indexOf(value) + 1}]`;
  }

  /**
   * @param {object} value
   * @param {import('./layout').Block} block
   */
  markCycleTarget(value, block) {
    if (!this.cycleTargets.includes(value)) return;
    block.base = `<ref *${this.cycleTargets.indexOf(value) + 1}> ${block.base}`.trimEnd();
  }

  /**
   * @param {import('./shapes').Subject} subject
   * @param {import('./shapes').Shape} shape
   */
  entries({ value, keys, level }, { items }) {
    this.ancestors.push(value);
    this.lastLevel = level;
    const listed = items?.() ?? [];
    const properties = keys.map((key) => `${this.key(value, key)}: ${this.propertyValue(value, key, level)}`);
    this.ancestors.pop();
    return listed.concat(properties);
  }

  /**
   * @param {object} owner
   * @param {string | symbol} key
   */
  key(owner, key) {
    const isHidden = Object.getOwnPropertyDescriptor(owner, key)?.enumerable === false;
    if (typeof key === 'symbol') {
      const name = escapeText(key.toString());
      return isHidden ? `[${name}]` : name;
    }
    if (key === '__proto__') return "['__proto__']";
    if (isHidden) return `[${escapeText(key)}]`;
    return /^[a-zA-Z_]\w*$/.test(key) ? key : quote(key);
  }

  /**
   * @param {object} owner
   * @param {string | symbol} key
   * @param {number} level
   */
  propertyValue(owner, key, level) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(owner, key) ?? { value: owner[key] };
    if (!get && !set) return this.nested(value, level);
    return `[${[get && 'Getter', set && 'Setter'].filter(Boolean).join('/')}]`;
  }

  /**
   * @param {import('./layout').Block} block
   * @param {number} level
   * @param {ArrayLike<unknown>} [list] The object, if it is printed as a list.
   */
  block(block, level, list) {
    const { breakLength } = this.options;
    const { entries, indent } = block;
    if (list && entries.length > 6) {
      const alignRight = entries.every((_, index) => ['number', 'bigint'].includes(typeof list[index]));
      const hasRemark = entries.length > this.maxItems;
      block.entries = inColumns(entries, { alignRight, hasRemark }, { indent, breakLength });
    }
    return layOut(block, block.entries === entries && this.lastLevel - level < 3, breakLength);
  }
}

module.exports = { Printer };
