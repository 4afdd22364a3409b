// Reads the binary format of https://webassembly.github.io/spec/core/binary.
'use strict';

class CompileError extends Error {}
class LinkError extends Error {}
class RuntimeError extends Error {}
for (const { name, prototype } of [CompileError, LinkError, RuntimeError]) {
  Object.defineProperty(prototype, 'name', { value: name, writable: true, configurable: true });
}

/** @type {(feature: string) => never} */
const refuse = (feature) =>
  unsupported(`WebAssembly's ${feature}`, 'use a build without it, or a package that is all JavaScript');

/** @typedef {'i32' | 'i64' | 'f32' | 'f64' | 'v128'} Type */
/** @typedef {{ parameters: Type[], results: Type[] }} Signature */

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** @type {(fault: string) => never} */
  fail(fault) {
    throw new CompileError(`WebAssembly.Module(): ${fault} @+${this.bytes.byteOffset + this.at}`);
  }

  byte() {
    return this.bytes[this.at++] ?? this.fail('unexpected end');
  }

  /** An unsigned LEB128. */
  count() {
    let value = 0;
    for (let scale = 1; scale < 2 ** 35; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    return this.fail('integer too long');
  }

  /** A signed one. */
  integer() {
    let value = 0n;
    for (let bits = 7; bits <= 70; bits += 7) {
      const byte = this.byte();
      value |= BigInt(byte & 127) << BigInt(bits - 7);
      if (byte < 128) return BigInt.asIntN(Math.min(bits, 64), value);
    }
    return this.fail('integer too long');
  }

  take(size = this.count()) {
    if (size > this.bytes.length - this.at) this.fail('length out of bounds');
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** @param {4 | 8} size */
  float(size) {
    const view = new DataView(this.take(size).slice().buffer);
    return size === 4 ? view.getFloat32(0, true) : view.getFloat64(0, true);
  }

  name() {
    return binding('engine').decodeUtf8(this.take());
  }

  /** @type {<Item>(read: () => Item) => Item[]} */
  list(read) {
    const items = [];
    for (let left = this.count(); left > 0; left -= 1) items.push(read());
    return items;
  }

  /** @returns {Type} */
  type() {
    const code = this.byte();
    return /** @type {const} */ (['i32', 'i64', 'f32', 'f64', 'v128'])[0x7f - code] ?? refuse('references');
  }

  limits() {
    const flags = this.byte();
    if (flags > 1) refuse('shared or 64-bit memory');
    return { initial: this.count(), maximum: flags ? this.count() : undefined };
  }

  /** @returns {(globals: { value: any }[]) => any} */
  constant() {
    const code = this.byte();
    const readers = {
      0x23: () => this.count(),
      0x41: () => Number(this.integer()) | 0,
      0x42: () => this.integer(),
      0x43: () => this.float(4),
      0x44: () => this.float(8),
    };
    const value = (readers[code] ?? refuse('references'))();
    if (this.byte() !== 0x0b) refuse('extended constants');
    return (globals) => (code === 0x23 ? globals[Number(value)].value : value);
  }
}

const kinds = ['function', 'table', 'memory', 'global'];

/** @param {Uint8Array} bytes It finds faults of the format, but not those of types. */
function decode(bytes) {
  const file = new Reader(bytes);
  if (file.take(8).join() !== '0,97,115,109,1,0,0,0') file.fail('expected the magic word and version 1');
  /** @type {any} */
  const parts = { types: [], imports: [], signatures: [], tables: [], memories: [], globals: [], exports: [] };
  Object.assign(parts, { elements: [], bodies: [], data: [] });
  while (!file.isDone) {
    const id = file.byte();
    const section = new Reader(file.take());
    const kind = () => kinds[section.byte()] ?? refuse('exceptions');
    const described = {
      function: () => parts.types[section.count()] ?? section.fail('no such type'),
      table: () => (section.byte() === 0x70 ? section.limits() : refuse('references')),
      memory: () => section.limits(),
      global: () => ({ type: section.type(), mutable: section.byte() === 1 }),
    };
    const withType = (/** @type {any} */ entry) => [entry, described[entry.kind]()];
    const types = () => section.list(() => section.type());
    const offset = (flags = section.count()) => (flags === 0 ? section.constant() : refuse('passive segments'));
    /** @type {Record<number, [string, () => unknown]>} */
    const lists = {
      1: ['types', () => (section.byte() === 0x60 ? { parameters: types(), results: types() } : refuse('structures'))],
      2: ['imports', () => withType({ module: section.name(), name: section.name(), kind: kind() })],
      3: ['signatures', described.function],
      4: ['tables', described.table],
      5: ['memories', described.memory],
      6: ['globals', () => ({ ...described.global(), start: section.constant() })],
      7: ['exports', () => [{ name: section.name(), kind: kind() }, section.count()]],
      9: ['elements', () => [offset(), section.list(() => section.count())]],
      10: ['bodies', () => section.take()],
      11: ['data', () => [offset(), section.take()]],
    };
    if (lists[id]) parts[lists[id][0]] = section.list(lists[id][1]);
    else if (id === 8) parts.start = section.count();
    else if (id === 13) refuse('exceptions');
    else if (id > 13) file.fail(`unknown section ${id}`);
  }
  if (parts.bodies.length !== parts.signatures.length) file.fail('function and code sections differ in length');
  return parts;
}

module.exports = { CompileError, LinkError, Reader, RuntimeError, decode, refuse };
