// Puts what the file ../bindings/NAME.js exports over the shape of Node's binding of that name.
'use strict';

const { shapeOf } = require('./shapes');

const modules = binding('modules');

/** @type {(ours: Function, declared: Function) => void} Gives a class the constants and methods that it lacks. */
function complete(ours, declared) {
  for (const key of Object.keys(declared)) if (!(key in ours)) ours[key] = declared[key];
  for (const key of Object.keys(declared.prototype)) {
    if (ours.prototype && !(key in ours.prototype)) ours.prototype[key] = declared.prototype[key];
  }
}

/** @param {string} name */
function make(name) {
  const file = [`bindings/v${host.major}/${name}`, `bindings/${name}`].find(modules.hasBuiltin);
  const made = shapeOf(name) ?? (file ? {} : unsupported(`Node's binding ${name}`));
  const members = Object.getOwnPropertyDescriptors(file ? modules.builtin(file) : {});
  for (const [key, member] of Object.entries(members)) {
    if (typeof member.value === 'function' && typeof made[key] === 'function') complete(member.value, made[key]);
    Object.defineProperty(made, key, member);
  }
  return made;
}

module.exports = { make };
