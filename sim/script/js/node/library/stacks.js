// What Node's `internal/errors` does to the `stack` of an error.
'use strict';

/** @type {any} */
let errors;

/** @param {object} exported */
function attach(exported) {
  errors = exported;
}

/** @type {(error: any, frames: any) => string | { stack: unknown } | undefined} See `Embedder::stack_of`. */
function stackOf(error, frames) {
  const override = errors?.overrideStackTrace?.get(error);
  if (override) {
    errors.overrideStackTrace.delete(error);
    return { stack: override(error, require('../../shared/call_sites').callSitesOf(frames)) };
  }
  const key = errors?.kIsNodeError;
  return key && key in error ? `${error.name} [${error.code}]: ${error.message}` : undefined;
}

module.exports = { attach, stackOf };
