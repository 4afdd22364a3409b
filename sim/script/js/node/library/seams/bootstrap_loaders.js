// What Node 10's library asks of its own loader.
'use strict';

const { BuiltinModule } = require('./bootstrap_realm');

module.exports = {
  BuiltinModule,
  NativeModule: { exists: BuiltinModule.exists, nonInternalExists: BuiltinModule.canBeRequiredWithoutScheme },
};
