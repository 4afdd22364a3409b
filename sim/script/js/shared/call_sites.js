// @globals Error.prepareStackTrace
// The frames of an error as V8 gives them to `Error.prepareStackTrace`: https://v8.dev/docs/stack-trace-api
'use strict';

const { columnInStack, functionKind, proxyDetails } = binding('engine');

/** V8 makes no frame for these. */
const frameless = new Set([Function.prototype.call, Function.prototype.apply, Reflect.apply, Reflect.construct]);

/** Node has at least so many frames of its own below a program's first, and packages count on finding some. */
const framesOfHost = host.family === 'node' ? 4 : 0;

/** @type {(object: any, key: PropertyKey) => any} It runs none of the program's code. */
const dataOf = (object, key) =>
  proxyDetails(object) ? undefined : Object.getOwnPropertyDescriptor(object, key)?.value;

/** @param {any} value */
function* prototypeChain(value) {
  for (let link = Object(value); link !== null && !proxyDetails(link); link = Object.getPrototypeOf(link)) yield link;
}

class CallSite {
  #callee;
  #self;
  #file;
  #line;
  #column;
  #constructs;

  /** @param {any[]} fields Those of FrameField in engine/errors.cpp. */
  constructor(fields) {
    [this.#callee, this.#self, this.#file, this.#line, this.#column, this.#constructs] = fields;
  }

  getFileName() {
    return this.#file ?? (this.#callee === undefined || this.#isBuiltinScript() ? 'node:internal' : null);
  }

  getScriptNameOrSourceURL() {
    return this.getFileName();
  }

  getLineNumber() {
    return this.getFileName() === null ? null : this.#line || 1;
  }

  getColumnNumber() {
    if (this.#file !== undefined) return columnInStack(this.#file, this.#line, this.#column);
    return this.getFileName() === null ? null : 1;
  }

  getFunction() {
    return this.#file !== undefined && functionKind(this.#callee) === 'sloppy' ? this.#callee : undefined;
  }

  getThis() {
    return this.getFunction() && Object(this.#self ?? globalThis);
  }

  getFunctionName() {
    const name = this.#callee && dataOf(this.#callee, 'name');
    return typeof name === 'string' && name !== '' && !name.startsWith('<') ? name : null;
  }

  getTypeName() {
    if (this.#constructs) return this.getFunctionName();
    if (this.isToplevel()) return null;
    const type = [...prototypeChain(this.#self)].map((link) => dataOf(link, 'constructor')).find(Boolean);
    return (type && dataOf(type, 'name')) || 'Object';
  }

  getMethodName() {
    if (this.isToplevel() || this.#constructs) return null;
    for (const link of prototypeChain(this.#self)) {
      const key = Object.getOwnPropertyNames(link).find((name) => dataOf(link, name) === this.#callee);
      if (key !== undefined) return key;
    }
    return null;
  }

  isToplevel() {
    return !this.#constructs && (this.#self == null || this.#self === globalThis);
  }

  isConstructor() {
    return Boolean(this.#constructs);
  }

  getEvalOrigin() {
    return undefined;
  }

  getPromiseIndex() {
    return null;
  }

  toString() {
    const file = this.getFileName();
    const place = file === null ? '<anonymous>' : `${file}:${this.getLineNumber()}:${this.getColumnNumber()}`;
    const name = this.getFunctionName();
    if (this.#constructs) return `new ${name ?? '<anonymous>'} (${place})`;
    if (!this.isToplevel()) return `${this.getTypeName()}.${name ?? this.getMethodName() ?? '<anonymous>'} (${place})`;
    return name === null ? place : `${name} (${place})`;
  }

  #isBuiltinScript() {
    return host.family === 'node' && functionKind(this.#callee) !== 'native';
  }
}

for (const name of ['isAsync', 'isEval', 'isNative', 'isPromiseAll']) {
  Object.defineProperty(CallSite.prototype, name, { value: () => false, writable: true, configurable: true });
}
for (const name of ['getEnclosingColumnNumber', 'getEnclosingLineNumber', 'getPosition', 'getScriptHash']) {
  Object.defineProperty(CallSite.prototype, name, { value: () => unsupported(`CallSite.${name}`), configurable: true });
}

/** @param {any[] & { limit: number }} fields */
function callSitesOf(fields) {
  const frames = [];
  for (let at = 0; at < fields.length; at += 6) frames.push(fields.slice(at, at + 6));
  return [...frames.filter(([callee]) => !frameless.has(callee)), ...Array(framesOfHost).fill([])]
    .slice(0, fields.limit)
    .map((frame) => new CallSite(frame));
}

/** @type {(error: Error, sites: CallSite[]) => string} What Node starts with. */
const prepareStackTrace = (error, sites) => [Error.prototype.toString.call(error), ...sites].join('\n    at ');

module.exports = { callSitesOf, prepareStackTrace };
