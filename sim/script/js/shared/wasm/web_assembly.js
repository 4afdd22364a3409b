// @globals WebAssembly
// The synchronous part of https://webassembly.github.io/spec/js-api. The compiler's threads time the rest.
'use strict';

const { helpers, trap } = require('./operators');
const { CompileError, LinkError, RuntimeError, decode, refuse } = require('./reader');
const { standIn } = require('../stand_in');
const { wordsOf } = require('../words');

const { waive } = binding('work');

const pageSize = 65536;
/** A module's usual milliseconds, and those of each of its bytes. Its functions are compiled when first called. */
const [moduleMs, msPerByte] = [0.2, 1e-5];

/** What an object of the API stands for. */
const inner = binding('engine').privateSymbol('inner');

/** @type {(prototype: object, value: any) => any} Each thing has one such object. */
function outerOf(prototype, value) {
  value.outer ??= Object.create(prototype);
  value.outer[inner] = value;
  return value.outer;
}

const coercions = {
  i32: (value) => value | 0,
  i64: (value) => BigInt.asIntN(64, value),
  f32: Math.fround,
  f64: (value) => +value,
};

class LinearMemory {
  /** @param {{ initial: number, maximum?: number }} limits */
  constructor({ initial, maximum = pageSize }) {
    if (!(initial >= 0 && initial <= maximum && maximum <= pageSize)) {
      throw new RangeError('WebAssembly.Memory(): invalid size');
    }
    this.maximum = maximum;
    this.pages = initial;
    this.view = new DataView(new ArrayBuffer(initial * pageSize));
  }

  /** @type {(address: number, size: number) => number} */
  at(address, size) {
    return address + size <= this.pages * pageSize ? address : trap('memory access out of bounds');
  }

  /** @param {number} address */
  getVector(address) {
    return this.view.getBigUint64(address, true) | (this.view.getBigUint64(address + 8, true) << 64n);
  }

  /** @type {(address: number, vector: bigint) => void} */
  setVector(address, vector) {
    this.view.setBigUint64(address, vector, true);
    this.view.setBigUint64(address + 8, vector >> 64n, true);
  }

  /** @param {number} pages */
  grow(pages) {
    if (this.pages + pages > this.maximum) return -1;
    this.view = new DataView(/** @type {ArrayBuffer} */ (this.view.buffer).transfer((this.pages + pages) * pageSize));
    return (this.pages += pages) - pages;
  }

  /** @type {(to: number, from: number, size: number) => void} */
  copy(to, from, size) {
    new Uint8Array(this.view.buffer).copyWithin(this.at(to, size), this.at(from, size), from + size);
  }

  /** @type {(to: number, byte: number, size: number) => void} */
  fill(to, byte, size) {
    new Uint8Array(this.view.buffer).fill(byte, this.at(to, size), to + size);
  }
}

class Memory {
  /** @param {{ initial: number, maximum?: number, shared?: boolean }} limits */
  constructor(limits) {
    if (limits.shared) refuse('shared memory');
    this[inner] = Object.assign(new LinearMemory(limits), { outer: this });
  }

  get buffer() {
    return this[inner].view.buffer;
  }

  /** @param {number} pages */
  grow(pages) {
    const before = this[inner].grow(pages >>> 0);
    if (before < 0) throw new RangeError('WebAssembly.Memory.grow(): Maximum memory size exceeded');
    return before;
  }
}

class Global {
  constructor({ value: type, mutable = false }, value = type === 'i64' ? 0n : 0) {
    this[inner] = { type, mutable, value: (coercions[type] ?? refuse('references'))(value), outer: this };
  }

  get value() {
    return this[inner].value;
  }

  set value(value) {
    if (!this[inner].mutable) {
      throw new TypeError("set WebAssembly.Global.value: Can't set the value of an immutable global.");
    }
    this[inner].value = coercions[this[inner].type](value);
  }

  valueOf() {
    return this.value;
  }
}

/** @param {any} callee */
function exportedFunction(callee) {
  const { parameters } = callee.signature;
  const call = (/** @type {unknown[]} */ ...values) =>
    callee.run(...parameters.map((type, index) => coercions[type](values[index])));
  callee.outer ??= Object.defineProperties(call, {
    name: { value: `${callee.index}` },
    length: { value: parameters.length },
  });
  return callee.outer;
}

/** @type {(callee: Function, results: string[]) => Function} */
const importedFunction = (callee, results) => (/** @type {unknown[]} */ ...values) => {
  const result = callee(...values);
  return results.length > 1
    ? [...result].map((each, index) => coercions[results[index]](each))
    : coercions[results[0]]?.(result);
};

class Module {
  /** @param {ArrayBuffer | ArrayBufferView} source */
  constructor(source) {
    const { buffer = source, byteOffset = 0, byteLength } = Object(source);
    if (!(buffer instanceof ArrayBuffer)) {
      throw new TypeError('WebAssembly.Module(): Argument 0 must be a buffer source');
    }
    require('../work').block(moduleMs + byteLength * msPerByte);
    this[inner] = waive(() => decode(new Uint8Array(buffer, byteOffset, byteLength).slice()));
  }

  /** @param {Module} module */
  static imports(module) {
    return module[inner].imports.map(([entry]) => ({ ...entry }));
  }

  /** @param {Module} module */
  static exports(module) {
    return module[inner].exports.map(([entry]) => ({ ...entry }));
  }
}

/** @type {(entry: { module: string, name: string, kind: string }, wanted: any, given: any) => object} */
function link({ module, name, kind }, wanted, given) {
  const value = given[module][name];
  if (kind === 'table') refuse('imported tables');
  if (kind === 'function' && typeof value === 'function') {
    return { signature: wanted, run: importedFunction(value, wanted.results) };
  }
  if (kind === 'memory' && value instanceof Memory && value[inner].pages >= wanted.initial) return value[inner];
  if (kind === 'global' && value instanceof Global && value[inner].type === wanted.type) return value[inner];
  if (kind === 'global' && !wanted.mutable && typeof value === (wanted.type === 'i64' ? 'bigint' : 'number')) {
    return { ...wanted, value: coercions[wanted.type](value) };
  }
  throw new LinkError(`WebAssembly.Instance(): Import "${module}" "${name}": the value is no such ${kind}`);
}

/** @type {(parts: any, given: object) => Record<string, any[]>} Its functions, tables, memories and globals. */
function instantiate(parts, given) {
  /** @type {Record<string, any[]>} */
  const spaces = { function: [], table: [], memory: [], global: [] };
  const { function: functions, table: tables, global: globals } = spaces;
  for (const [entry, wanted] of parts.imports) spaces[entry.kind].push(link(entry, wanted, given));
  for (const limits of parts.memories) spaces.memory.push(new LinearMemory(limits));
  for (const { initial } of parts.tables) tables.push(new Array(initial));
  for (const { start, ...type } of parts.globals) globals.push({ ...type, value: start(globals) });

  const [memory] = spaces.memory;
  const keyOf = (/** @type {any} */ type) => (type.key ??= `${type.parameters}>${type.results}`);
  /** @type {(table: number, index: number, type: number) => object} */
  function indirect(table, index, type) {
    if (index >>> 0 >= tables[table].length) trap('table index is out of bounds');
    const callee = tables[table][index];
    return callee && keyOf(callee.signature) === keyOf(parts.types[type])
      ? callee
      : trap('null function or function signature mismatch');
  }
  const signatures = [...functions.map(({ signature }) => signature), ...parts.signatures];
  for (const [place, signature] of parts.signatures.entries()) {
    const callee = {
      signature,
      index: functions.length,
      run(/** @type {unknown[]} */ ...values) {
        const text = waive(() =>
          require('./translation').translate(parts.bodies[place], signature, parts.types, signatures),
        );
        const make = /** @type {Function} */ (binding('engine').evaluate(text, `wasm-function[${callee.index}]`, 1));
        return (callee.run = make(helpers, { functions, globals, indirect, memory }))(...values);
      },
    };
    functions.push(callee);
  }

  for (const [offset, indices] of parts.elements) {
    const start = offset(globals) >>> 0;
    if (start + indices.length > tables[0].length) trap('table index is out of bounds');
    indices.forEach((index, place) => (tables[0][start + place] = functions[index]));
  }
  for (const [offset, bytes] of parts.data) {
    new Uint8Array(memory.view.buffer).set(bytes, memory.at(offset(globals) >>> 0, bytes.length));
  }
  functions[parts.start]?.run();
  return spaces;
}

const exporters = {
  function: exportedFunction,
  global: (value) => outerOf(Global.prototype, value),
  memory: (value) => outerOf(Memory.prototype, value),
  table: () => standIn('WebAssembly.Table', false),
};

class Instance {
  #exports = Object.create(null);

  constructor(module, imports = {}) {
    if (!(module instanceof Module)) {
      throw new TypeError('WebAssembly.Instance(): Argument 0 must be a WebAssembly.Module');
    }
    const spaces = instantiate(module[inner], imports);
    for (const [{ name, kind }, index] of module[inner].exports) {
      this.#exports[name] = exporters[kind](spaces[kind][index]);
    }
    Object.freeze(this.#exports);
  }

  get exports() {
    return this.#exports;
  }
}

const WebAssembly = {
  CompileError,
  Global,
  Instance,
  LinkError,
  Memory,
  Module,
  RuntimeError,
  [Symbol.toStringTag]: 'WebAssembly',
};
for (const Type of [Global, Instance, Memory, Module]) Type.prototype[Symbol.toStringTag] = `WebAssembly.${Type.name}`;

/** By the Node that they came with. */
const refusedSince = {
  10: 'Table compile instantiate validate Module.customSections',
  18: 'Exception Tag compileStreaming instantiateStreaming',
  22: 'JSTag',
  26: 'SuspendError Suspending promising Memory.prototype.toFixedLengthBuffer Memory.prototype.toResizableBuffer',
};
for (const [major, paths] of Object.entries(refusedSince)) {
  for (const path of host.major < Number(major) ? [] : wordsOf(paths)) {
    const keys = path.split('.');
    const owner = keys.slice(0, -1).reduce((outer, key) => outer[key], WebAssembly);
    const advice = 'use only new WebAssembly.Module and new WebAssembly.Instance';
    owner[keys.at(-1) ?? ''] = standIn(`WebAssembly.${path}`, path !== 'JSTag', advice);
  }
}
if (host.major < 12) Reflect.deleteProperty(WebAssembly, 'Global');

module.exports = { WebAssembly };
