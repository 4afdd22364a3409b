// Ports and structured cloning on one thread. It also has the classes that Node makes for each context.
'use strict';

const { shapeOf } = require('../library/shapes');

/** @typedef {import('../system/ports').Port} Port */

/** It keeps a DOMException's fields on the exception. A WeakMap would keep paths apart by the order of its entries. */
class SafeWeakMap {
  #key = binding('engine').privateSymbol('fields');
  get = (/** @type {any} */ owner) => owner?.[this.#key];
  set = (/** @type {any} */ owner, /** @type {object} */ fields) => void (owner[this.#key] = fields);
}

const shape = shapeOf('messaging');
const primordials = { __proto__: require('../library/primordials'), SafeWeakMap };
for (const name of ['domexception', 'messageport']) {
  const run = binding('library').code(`internal/per_context/${name}`);
  run?.(exports, primordials, shapeOf('util').privateSymbols, shapeOf('symbols'));
}

const ports = () => require('../system/ports');
const messages = () => require('../system/messages');

/** @type {(message: string, code?: string) => Error} */
const misuse = (message, code = 'ERR_INVALID_ARG_TYPE') =>
  require('../library/errors').nativeError(TypeError, code, message);

/** @type {(object: unknown) => Port} */
function portOf(object) {
  const port = ports().Port.of(object);
  if (!port) throw new TypeError('Illegal invocation');
  return port;
}

/** @type {(value: any) => unknown[] | undefined} Undefined unless it is an object that can be iterated to the end. */
function itemsOf(value) {
  const iterator = Object(value) === value && typeof value[Symbol.iterator] === 'function' && value[Symbol.iterator]();
  const next = iterator?.next;
  for (const items = []; typeof next === 'function';) {
    const step = next.call(iterator);
    if (Object(step) !== step) break;
    if (step.done) return items;
    items.push(step.value);
  }
  return undefined;
}

/** @type {(given: any) => unknown[]} It is a list, or an object that may have one. */
function transferListOf(given) {
  if (given === undefined || given === null) return [];
  if (Object(given) !== given) throw misuse('Optional transferList argument must be an iterable');
  const items = itemsOf(given) ?? (({ transfer = [] }) => itemsOf(transfer))(given);
  if (!items) throw misuse('Optional options.transfer argument must be an iterable');
  return items;
}

function MessagePort() {
  throw misuse('Constructor cannot be called', 'ERR_CONSTRUCT_CALL_INVALID');
}

/** Node's library takes the methods of a handle from the prototype's own prototype, which it then replaces. */
const handleMethods = {
  __proto__: shape.MessagePort.prototype,
  close() {
    portOf(this).close();
  },
  hasRef() {
    const { hold, isClosed } = portOf(this);
    return isClosed ? undefined : hold.isReferenced;
  },
  ref() {
    portOf(this).hold.update({ isReferenced: true });
  },
  unref() {
    portOf(this).hold.update({ isReferenced: false });
  },
};

Object.assign(Object.setPrototypeOf(MessagePort.prototype, handleMethods), {
  /** @param {unknown[]} values */
  postMessage(...values) {
    const port = portOf(this);
    if (values.length === 0) throw misuse('Not enough arguments to MessagePort.postMessage', 'ERR_MISSING_ARGS');
    const [value, transfer] = [values[0], transferListOf(values[1])];
    const isPlain = Object(value) !== value && typeof value !== 'symbol' && transfer.length === 0;
    return port.post(isPlain ? { value } : messages().serialize(value, transfer, this));
  },
  start() {
    portOf(this).setStarted(true);
  },
});

/** @this {{ port1: object, port2: object }} */
function MessageChannel() {
  if (!new.target) throw misuse('Cannot call constructor without `new`', 'ERR_CONSTRUCT_CALL_REQUIRED');
  const group = { members: new Set() };
  this.port1 = new (ports().Port)(group).open();
  this.port2 = new (ports().Port)(group).open();
}

/** @type {Map<string, import('../system/ports').Group>} */
const broadcasts = new Map();

/** @param {string} name */
function broadcastChannel(name) {
  if (!broadcasts.has(name)) broadcasts.set(name, { members: new Set(), isBroadcast: true });
  return new (ports().Port)(broadcasts.get(name)).open();
}

/** @param {unknown} object */
function receiveMessageOnPort(object) {
  if (!ports().Port.of(object)) throw misuse('The "port" argument must be a MessagePort instance');
  return portOf(object).receiveNow();
}

/** @type {(...values: any[]) => unknown} Node 20 gives this to programs as it is. */
function structuredClone(...values) {
  const [value, options] = values;
  if (values.length === 0) throw misuse('The value argument must be specified', 'ERR_MISSING_ARGS');
  if (options !== undefined && options !== null && Object(options) !== options) {
    throw misuse('The options argument must be either an object or undefined');
  }
  if (host.major < 22) binding('tracking').untracked('structuredClone'); // Node clones through a MessageChannel.
  return messages().deserialize(messages().serialize(value, transferListOf(options?.transfer)));
}

const transferables = new WeakSet();

/** Before Node 22, an object that has methods to clone or transfer itself is one of these. */
class JSTransferable {
  constructor() {
    transferables.add(this);
  }
}

Object.assign(exports, {
  JSTransferable,
  MessageChannel,
  MessagePort,
  broadcastChannel,
  checkMessagePort: (/** @type {unknown} */ object) => ports().Port.of(object) !== undefined,
  receiveMessageOnPort,
  registerDOMException() {},
  stopMessagePort: (/** @type {object} */ object) => portOf(object).setStarted(false),
  structuredClone,
  transferables,
});
