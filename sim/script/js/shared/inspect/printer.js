// One call of `inspect`: walks a value, keeping track of depth, cycles and indentation.
'use strict';

const { kindOf } = require('../kinds');
const { inColumns, layOut, layOutDensely } = require('./layout');
const { prefixOf, shapeOf } = require('./shapes');
const { colored, counted, escapeText, quote, withSeparators, withoutColors } = require('./text');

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
    if (isClass && (host.major < 12 || value instanceof candidate)) return String(candidate.name);
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) return null;
  if (host.major < 12) return 'Object';
  const inherited = constructorName(prototype, printer) ?? printer.inspect(prototype, { depth: -1 });
  return `Object <${inherited}>`;
}

class Printer {
  /**
   * @param {import('.').InspectOptions} options
   * @param {(value: unknown, options?: object) => string} inspect
   */
  constructor(options, inspect) {
    this.options = options;
    this.inspect = inspect;
    this.maxDepth = options.depth ?? Infinity;
    this.maxItems = Math.max(options.maxArrayLength ?? Infinity, 0);
    this.indent = 0;
    /** The level of the object that was opened last, which tells how many levels lie inside its ancestors. */
    this.lastLevel = 0;
    /** @type {object[]} */
    this.ancestors = [];
    /** @type {object[]} What a cycle leads back to, in the order of their numbers. */
    this.cycleTargets = [];
  }

  /**
   * @param {string} text
   * @param {string} style
   */
  stylize(text, style) {
    return this.options.colors ? colored(text, style) : text;
  }

  /** @param {unknown} primitive */
  uncolored(primitive) {
    return withoutColors(this.print(primitive, 0));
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
    const text = this.customized(proxy[0], value, level) ?? this.print(proxy[0], level);
    return host.family === 'node' && host.major >= 26 ? `Proxy(${text})` : text;
  }

  /**
   * A value inside an object of `level`.
   * @param {unknown} value
   * @param {number} level
   * @param {number} indent
   */
  nested(value, level, indent) {
    this.indent += indent;
    const text = this.print(value, level + 1);
    this.indent -= indent;
    return text;
  }

  /** @param {number | bigint | boolean | symbol | null | undefined} value */
  primitive(value) {
    const type = value === null ? 'null' : typeof value;
    let text = typeof value === 'number' ? showNumber(value) : String(value);
    if (this.options.numericSeparator && (type === 'number' || type === 'bigint')) text = withSeparators(text);
    return this.stylize(type === 'bigint' ? `${text}n` : text, type);
  }

  /** @param {string} value */
  string(value) {
    const { maxStringLength, compact, breakLength } = this.options;
    const shown = value.slice(0, maxStringLength ?? Infinity);
    const isLong = compact !== true && shown.length > 16 && shown.length > breakLength - this.indent - 4;
    const lines = (isLong ? shown.split(/(?<=\n)/) : [shown]).map((line) => this.stylize(quote(line), 'string'));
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
    const depth = this.options.depth === null ? null : this.maxDepth - level;
    const options = { stylize: this.stylize.bind(this), ...this.options };
    const result = method.call(receiver, depth, options, this.inspect);
    if (result === receiver) return undefined;
    if (typeof result !== 'string') return this.print(result, level);
    return host.major < 12 ? result : result.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  /**
   * @param {[object, object]} parts
   * @param {number} level
   */
  proxy(parts, level) {
    if (level > this.maxDepth) return this.stylize('Proxy [Array]', 'special');
    const entries = parts.map((part) => this.nested(part, level, 2));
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
    if (isEmpty && subject.keys.length === 0) return base ? this.stylize(base, shape.style ?? '') : open + close;
    if (level > this.maxDepth) {
      const name = prefixOf(subject, isList ? 'Array' : 'Object').trimEnd();
      return this.stylize(subject.constructor === null ? name : `[${name}]`, 'special');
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
    if (host.major < 14) return this.stylize('[Circular]', 'special');
    if (!this.cycleTargets.includes(value)) this.cycleTargets.push(value);
    return this.stylize(`[Circular *${this.cycleTargets.indexOf(value) + 1}]`, 'special');
  }

  /**
   * @param {object} value
   * @param {import('./layout').Block} block
   */
  markCycleTarget(value, block) {
    if (!this.cycleTargets.includes(value)) return;
    const mark = this.stylize(`<ref *${this.cycleTargets.indexOf(value) + 1}>`, 'special');
    if (this.options.compact === true) block.open = `${mark} ${block.open}`;
    else block.base = `${mark} ${block.base}`.trimEnd();
  }

  /**
   * @param {import('./shapes').Subject} subject
   * @param {import('./shapes').Shape} shape
   */
  entries({ value, keys, level }, { items, isList }) {
    this.ancestors.push(value);
    this.lastLevel = level;
    const listed = items?.() ?? [];
    const indent = this.options.compact === true && !isList ? 3 : 2;
    const properties = keys.map((key) => this.property(value, key, level, indent));
    this.ancestors.pop();
    const { sorted } = this.options;
    if (!sorted) return listed.concat(properties);
    const compare = sorted === true ? undefined : sorted;
    return isList ? listed.concat(properties.sort(compare)) : listed.concat(properties).sort(compare);
  }

  /**
   * @param {object} owner
   * @param {string | symbol} key
   * @param {number} level
   * @param {number} indent
   */
  property(owner, key, level, indent) {
    const text = this.propertyValue(owner, key, level, indent);
    const isBelowKey = indent === 3 && withoutColors(text).length > this.options.breakLength;
    return `${this.key(owner, key)}:${isBelowKey ? `\n${' '.repeat(this.indent + indent)}` : ' '}${text}`;
  }

  /**
   * @param {object} owner
   * @param {string | symbol} key
   */
  key(owner, key) {
    const isHidden = Object.getOwnPropertyDescriptor(owner, key)?.enumerable === false;
    if (typeof key === 'symbol') {
      const name = this.stylize(escapeText(key.toString()), 'symbol');
      return isHidden || host.major < 24 ? `[${name}]` : name;
    }
    if (key === '__proto__' && host.major >= 16) return "['__proto__']";
    if (isHidden) return `[${escapeText(key)}]`;
    return /^[a-zA-Z_]\w*$/.test(key) ? key : this.stylize(quote(key), 'string');
  }

  /**
   * @param {object} owner
   * @param {string | symbol} key
   * @param {number} level
   * @param {number} indent
   */
  propertyValue(owner, key, level, indent) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(owner, key) ?? { value: owner[key] };
    if (!get && !set) return this.nested(value, level, indent);
    const label = [get && 'Getter', set && 'Setter'].filter(Boolean).join('/');
    const { getters } = this.options;
    if (!get || !(getters === true || getters === (set ? 'set' : 'get'))) return this.stylize(`[${label}]`, 'special');
    const result = get.call(owner);
    const text = this.nested(result, level, 2);
    return kindOf(result) ? `[${label}] ${text}` : `[${label}: ${text}]`;
  }

  /**
   * @param {import('./layout').Block} block
   * @param {number} level
   * @param {ArrayLike<unknown>} [list] The object, if it is printed as a list.
   */
  block(block, level, list) {
    const { compact, breakLength } = this.options;
    if (compact === true) return layOutDensely(block, breakLength);
    if (!compact) return layOut(block, false, breakLength);
    const { entries, indent } = block;
    if (list && entries.length > 6) {
      const alignRight = entries.every((_, index) => ['number', 'bigint'].includes(typeof list[index]));
      const hasRemark = entries.length > this.maxItems;
      block.entries = inColumns(entries, { alignRight, hasRemark }, { indent, breakLength, compact });
    }
    return layOut(block, block.entries === entries && this.lastLevel - level < compact, breakLength);
  }
}

module.exports = { Printer };
