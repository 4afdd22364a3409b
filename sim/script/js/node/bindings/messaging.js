'use strict';

const { shapeOf } = require('../library/shapes');

for (const name of ['domexception', 'messageport']) {
  const run = binding('library').code(`internal/per_context/${name}`);
  run(exports, require('../library/primordials'), shapeOf('util').privateSymbols, shapeOf('symbols'));
}
