// What Node's library needs of `internal/async_hooks`. Its resources take no ids here: see ../../async/ids.js.
'use strict';

const { shapeOf } = require('../shapes');

const no = () => false;
const ignore = () => {};
/** A count would keep apart paths of a search that differ in nothing else. */
const anyId = () => 1;

const { async_id_symbol, owner, owner_symbol = owner, trigger_async_id_symbol } = shapeOf('symbols');

module.exports = {
  defaultTriggerAsyncIdScope: (_id, action, ...values) => Reflect.apply(action, null, values),
  destroyHooksExist: no,
  emitAfter: ignore,
  emitBefore: ignore,
  emitDestroy: ignore,
  emitInit: ignore,
  enabledHooksExist: no,
  getDefaultTriggerAsyncId: anyId,
  getOrSetAsyncId: anyId,
  initHooksExist: no,
  kNoPromiseHook: Symbol('kNoPromiseHook'),
  newAsyncId: () => (binding('tracking').untracked("making one of the library's resources"), anyId()),
  symbols: {
    async_id_symbol: async_id_symbol ?? Symbol('asyncId'),
    async_local_storage_context_symbol: Symbol('kAsyncLocalStorageContext'),
    owner_symbol,
    trigger_async_id_symbol,
  },
};
