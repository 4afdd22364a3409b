'use strict';

const { classesOf } = require('../../shared/kinds');
const { proxyDetails } = require('../../shared/proxies');

const { classId, isNamespace } = binding('engine');

/** @type {(ids: number[]) => (value: unknown) => boolean} */
function among(ids) {
  const [only] = ids;
  const set = { __proto__: null, ...Object.fromEntries(ids.map((id) => [id, true])) };
  return ids.length === 1 ? (value) => classId(value) === only : (value) => classId(value) in set;
}

/** @param {...string} kinds */
const is = (...kinds) => among(kinds.flatMap(classesOf));

module.exports = {
  isAnyArrayBuffer: is('ArrayBuffer', 'SharedArrayBuffer'),
  isArgumentsObject: is('Arguments'),
  isAsyncFunction: among([async () => {}, async function* () {}].map(classId)),
  isBoxedPrimitive: is('BigInt', 'Boolean', 'Number', 'String', 'Symbol'),
  isExternal: () => false,
  isGeneratorFunction: among([function* () {}, async function* () {}].map(classId)),
  isGeneratorObject: is('Generator'),
  isModuleNamespaceObject: isNamespace,
  isNativeError: is('Error'),
  isProxy: (/** @type {unknown} */ value) => proxyDetails(value) !== undefined,
};
for (const kind of ['BigInt', 'Boolean', 'Number', 'String', 'Symbol']) module.exports[`is${kind}Object`] = is(kind);
for (const kind of ['ArrayBuffer', 'DataView', 'Date', 'Map', 'MapIterator', 'Promise', 'RegExp', 'Set', 'SetIterator',
  'SharedArrayBuffer', 'WeakMap', 'WeakSet']) {
  module.exports[`is${kind}`] = is(kind);
}
