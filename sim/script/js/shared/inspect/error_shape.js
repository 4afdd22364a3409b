// How an error is printed: its stack, named after its class, and the properties that the stack does not show.
'use strict';

/** @param {Error} error */
function stackOf(error) {
  const { stack } = error;
  return typeof stack === 'string' && stack !== '' ? stack : Error.prototype.toString.call(error);
}

/**
 * A subclass that never set `name` has "Error" in its stack, where its own name says more.
 * @param {string} stack
 * @param {string} name
 * @param {string | null} constructor
 */
function withClassName(stack, name, constructor) {
  const startsWithName = name.endsWith('Error') && stack.startsWith(name) && /^[:\n]?$/.test(stack.charAt(name.length));
  if (constructor === null || constructor === name || !startsWithName) return stack;
  return (constructor.includes(name) ? constructor : `${constructor} [${name}]`) + stack.slice(name.length);
}

/** @type {(subject: import('./shapes').Subject) => import('./shapes').Shape} */
function errorShape({ value, constructor, keys, printer }) {
  let stack = stackOf(value);
  for (const key of ['name', 'message', 'stack']) {
    const isShown = !printer.options.showHidden && stack.includes(value[key]);
    if (isShown && keys.includes(key)) keys.splice(keys.indexOf(key), 1);
  }
  if (Object.hasOwn(value, 'cause') && !keys.includes('cause')) keys.push('cause');
  if (Array.isArray(value.errors) && !keys.includes('errors')) keys.push('errors');
  stack = withClassName(stack, String(value.name ?? 'Error'), constructor);
  if (!stack.includes('\n    at')) stack = `[${stack}]`;
  return { base: stack.replaceAll('\n', `\n${' '.repeat(printer.indent)}`) };
}

module.exports = { errorShape };
