// The globals that no `@globals` line names: the window's own members, and the interfaces that are made on demand.
'use strict';

const { origin, viewport } = require('./constants');
const { parentOf, standInClass, unmodelled } = require('./interfaces');

const root = () => require('./dom/index').document.documentElement;

const members = {
  origin, length: 0, closed: false, opener: null, frameElement: null, isSecureContext: true, crossOriginIsolated: false,
  credentialless: false, fence: null, fullScreen: false, InstallTrigger: null, devicePixelRatio: 1,
  innerWidth: viewport.width, innerHeight: viewport.height, scrollX: 0, pageXOffset: 0,
  get scrollY() {
    return root().scrollTop;
  },
  get pageYOffset() {
    return root().scrollTop;
  },
  scroll: (/** @type {unknown[]} */ ...values) => root().scrollTo(...values),
  scrollTo: (/** @type {unknown[]} */ ...values) => root().scrollTo(...values),
  scrollBy: (/** @type {unknown[]} */ ...values) => root().scrollBy(...values),
  focus() {},
  blur() {},
  reportError: (/** @type {unknown} */ error) => binding('loop').reportError(error),
  // Departure: tutorials use it to show an order, so its message is a line of output.
  alert: (...message) => binding('engine').print(message.length === 0 ? '\n' : `${message[0]}\n`),
};

/** @param {string} name */
function interfaceNamed(name) {
  let base = name;
  while (parentOf(base) && base !== 'Node') base = /** @type {string} */ (parentOf(base));
  if (base === 'Node') return require('./dom/index').interfaceNamed(name);
  return base === 'Event' ? require('./events').eventClass(name) : standInClass(name);
}

/** @type {(name: string, description: string) => PropertyDescriptor} */
function globalOf(name, description) {
  if (/^on[a-z]+$/.test(name)) return require('./handlers').handlerMember(name, () => globalThis);
  const set = (/** @type {unknown} */ value) => Reflect.defineProperty(globalThis, name, { value, writable: true });
  if (description.startsWith('<')) {
    const get = () => {
      const Kind = binding('work').waive(() => interfaceNamed(name));
      set(Kind);
      return Kind;
    };
    return { get: binding('engine').placeholder(get), set };
  }
  const member = Object.getOwnPropertyDescriptor(members, name) ?? unmodelled('', name, description);
  return member.get ? { get: member.get, set } : member;
}

/** @type {(name: string, description: string) => void} */
function defineGlobal(name, description) {
  const enumerable = !/^[A-Z]/.test(name);
  Object.defineProperty(globalThis, name, { ...globalOf(name, description), enumerable, configurable: true });
}

module.exports = { defineGlobal };
