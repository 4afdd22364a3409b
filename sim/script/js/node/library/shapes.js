// Each of Node's bindings as the build recorded it: its constants, and functions that all refuse by name.
'use strict';

const { privateSymbol } = binding('engine');

/** @param {string} path As in "fs.access". */
const refuser = (path) =>
  function () {
    require('./refusals').refuse(path);
  };

/** @type {(path: string, methods?: string, constants?: object) => Function} */
function native(path, methods, constants) {
  const made = Object.assign(refuser(path), constants);
  for (const name of methods ? methods.split(' ') : []) made.prototype[name] = refuser(`${path}.${name}`);
  return made;
}

/** @type {Map<string, any>} */
const shapes = new Map();

/**
 * It is undefined where this version has no such binding.
 * @param {string} name
 * @returns {any}
 */
function shapeOf(name) {
  if (!shapes.has(name)) shapes.set(name, binding('library').code(`binding:${name}`)?.(native, privateSymbol, Symbol));
  return shapes.get(name);
}

/** The method by which a native object gives what a structured clone has in its place. */
const cloneKey = privateSymbol('clone');

/** A native object that its clones share. */
class SharedHandle {
  [cloneKey]() {
    return this;
  }
}

module.exports = { SharedHandle, cloneKey, shapeOf };
