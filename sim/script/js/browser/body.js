// @globals Blob Headers
// The parts that requests and responses are made of.
'use strict';

const { Origin, origin } = require('./constants');
const { expose } = require('./interfaces');
const { objectUrls, textOf } = require('./urls');

const loop = binding('loop');

/** @type {WeakMap<object, ArrayBuffer>} */
const blobBytes = new WeakMap();

/**
 * @param {any} content
 * @returns {ArrayBuffer}
 */
function bytesOf(content) {
  if (content instanceof ArrayBuffer) return content.slice(0);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice().buffer;
  return blobBytes.get(content) ?? binding('engine').encodeUtf8(`${content}`);
}

/**
 * Gives a class `text()` and its kin.
 * @param {object} prototype
 * @param {string[]} names
 * @param {(self: any, convert: (bytes: ArrayBuffer) => unknown) => Promise<unknown>} read
 */
function defineReaders(prototype, names, read) {
  /** @type {Record<string, (bytes: ArrayBuffer, self: any) => unknown>} */
  const conversions = {
    text: textOf,
    json: (bytes) => JSON.parse(textOf(bytes)),
    arrayBuffer: (bytes) => bytes.slice(0),
    bytes: (bytes) => new Uint8Array(bytes.slice(0)),
    blob: (bytes, self) => new Blob([bytes], { type: self.headers.get('content-type')?.split(';')[0] }),
  };
  for (const name of names) {
    prototype[name] = function () {
      return read(this, (bytes) => conversions[name](bytes, this));
    };
  }
}

/**
 * Settles a promise in a networking task, unless the signal aborts first.
 * @param {(steps: () => void) => void} queue
 * @param {() => unknown} result
 * @param {any} [signal]
 * @returns {Promise<any>}
 */
function settleLater(queue, result, signal) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const steps = () => {
    try {
      resolve(result());
    } catch (error) {
      reject(error);
    }
  };
  queue(steps);
  if (signal) {
    require('./abort').whenAborted(signal, () => {
      loop.cancelFetch(steps);
      reject(signal.reason);
    });
  }
  return promise;
}

class Blob {
  size;
  type;

  /**
   * @param {Iterable<unknown>} [parts]
   * @param {{ type?: string }} [options]
   */
  constructor(parts = [], options = {}) {
    const pieces = Array.from(parts, (part) => new Uint8Array(bytesOf(part)));
    const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
    blobBytes.set(this, whole.buffer);
    this.size = whole.length;
    this.type = `${options.type ?? ''}`.toLowerCase();
  }
}

// A browser keeps blobs in another process.
defineReaders(Blob.prototype, ['text', 'arrayBuffer', 'bytes'], (blob, convert) =>
  settleLater(
    (steps) => loop.fetch(steps, Origin.network),
    () => convert(bytesOf(blob)),
  ),
);

let objectUrlCount = 0;

/** @param {unknown} blob */
function createObjectURL(blob) {
  if (!(blob instanceof Blob)) throw new TypeError("Failed to execute 'createObjectURL': parameter 1 is not a Blob.");
  const url = `blob:${origin}/00000000-0000-4000-8000-${`${++objectUrlCount}`.padStart(12, '0')}`;
  objectUrls.set(url, { origin: Origin.network, bytes: bytesOf(blob), type: blob.type });
  return url;
}

const revokeObjectURL = (/** @type {string} */ url) => void objectUrls.delete(`${url}`);

/**
 * The content type that a body implies, if any.
 * @param {any} content
 */
function typeOf(content) {
  if (content == null || content instanceof ArrayBuffer || ArrayBuffer.isView(content)) return '';
  if (content instanceof Blob) return content.type;
  const isForm = content[Symbol.toStringTag] === 'URLSearchParams';
  return `${isForm ? 'application/x-www-form-urlencoded' : 'text/plain'};charset=UTF-8`;
}

class Headers {
  /** @type {Map<string, string>} */
  #fields = new Map();

  /** @param {any} [fields] */
  constructor(fields = {}) {
    for (const [name, value] of fields[Symbol.iterator] ? fields : Object.entries(fields)) this.append(name, value);
  }

  /** @type {(name: string, value: unknown) => void} */
  append(name, value) {
    this.set(name, this.has(name) ? `${this.get(name)}, ${value}` : value);
  }

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    this.#fields.set(name.toLowerCase(), `${value}`.trim());
  }

  /** @param {string} name */
  get(name) {
    return this.#fields.get(name.toLowerCase()) ?? null;
  }

  /** @param {string} name */
  has(name) {
    return this.get(name) !== null;
  }

  /** @param {string} name */
  delete(name) {
    this.#fields.delete(name.toLowerCase());
  }

  /** @param {(value: string, name: string) => void} visit */
  forEach(visit) {
    for (const [name, value] of this) visit(value, name);
  }

  entries() {
    return [...this.#fields].sort(([left], [right]) => (left < right ? -1 : 1)).values();
  }

  keys() {
    return Array.from(this, ([name]) => name).values();
  }

  values() {
    return Array.from(this, ([, value]) => value).values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }
}

/** @type {(fields: unknown, type: string) => Headers} */
function headersWithType(fields, type) {
  const headers = new Headers(fields);
  if (type !== '' && !headers.has('content-type')) headers.set('content-type', type);
  return headers;
}

module.exports = {
  Blob: expose(Blob), Headers: expose(Headers), bytesOf, createObjectURL, defineReaders, headersWithType,
  revokeObjectURL, settleLater, typeOf,
};
