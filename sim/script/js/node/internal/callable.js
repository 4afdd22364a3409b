'use strict';

/**
 * Lets a class be called without `new`, as Node's older classes can.
 * @template {new (...values: any[]) => object} Class
 * @param {Class} Class
 * @returns {Class}
 */
function callable(Class) {
  return new Proxy(Class, {
    apply(_target, self, values) {
      if (self instanceof Class) unsupported(`inheriting from ${Class.name} without \`class\``);
      return new Class(...values);
    },
  });
}

module.exports = { callable };
