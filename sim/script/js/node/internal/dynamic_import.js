'use strict';

const { resolve } = require('./esm');

const modules = binding('modules');

async function importModule(specifier, referrer) {
  await undefined;
  const name = resolve(specifier, referrer);
  await modules.evaluate(name);
  return modules.namespace(name);
}

module.exports = { importModule };
