// Lists the built-ins of the realm in which it runs: a real host, the bare engine, or Tickwise. It must parse on Node 10.
//
// It gives the names of each owner's members, where the owner is a path from the global object, or "" for that itself.
// "()" follows the name of a function, and "{}" that of a global object.
'use strict';

(languageGlobals, listsOtherGlobals) => {
  const realm = Function('return this')();
  const isObject = (value) => Object(value) === value;
  const nameOf = (key) => (typeof key === 'string' ? key : String(key).replace(/^Symbol\((?:Symbol|nodejs)\.(.*)\)$/, '[$1]'));
  const members = {};

  function list(path, owner) {
    if (!isObject(owner)) return;
    const mark = (key) => (typeof Object.getOwnPropertyDescriptor(owner, key).value === 'function' ? '()' : '');
    // Node 10's classes of errors repeat the `toString` that they would inherit.
    const isRepeated = (key) => key === 'toString' && owner instanceof Error;
    members[path] = Reflect.ownKeys(owner).filter((key) => !isRepeated(key)).map((key) => nameOf(key) + mark(key));
    if (typeof owner === 'function' && !path.endsWith('prototype')) list(`${path}.prototype`, owner.prototype);
  }

  // Node has a getter for `localStorage` that gives nothing.
  const globals = Object.getOwnPropertyNames(realm)
    .filter((name) => listsOtherGlobals || languageGlobals.includes(name))
    .filter((name) => name === 'undefined' || realm[name] !== undefined);
  members[''] = globals.map((name) => name + ({ function: '()', object: '{}' }[typeof realm[name]] || ''));

  // The first two are the host's, and the rest are refused as a whole.
  const unlisted = ['console', 'globalThis', 'Intl', 'Temporal', 'WebAssembly'];
  for (const name of globals) if (languageGlobals.includes(name) && !unlisted.includes(name)) list(name, realm[name]);
  list('Int8Array.__proto__', Object.getPrototypeOf(Int8Array));
  list('Iterator.prototype', Object.getPrototypeOf(Object.getPrototypeOf([].keys())));
  return members;
};
