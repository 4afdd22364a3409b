// Node's `internal/async_context_frame`, which is the engine's async context.
'use strict';

const { asyncContext, setAsyncContext } = binding('engine');

/** @param {unknown} context */
function exchange(context) {
  const before = asyncContext();
  setAsyncContext(context);
  return before;
}

module.exports = { current: asyncContext, enabled: true, exchange, set: setAsyncContext };
