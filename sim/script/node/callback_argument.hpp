#pragma once

#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// The first argument. Throws what Node does if it is no function.
[[nodiscard]] inline Value callback_argument(const Arguments& call) {
  Value callback = call[0];
  if (!callback.is_function()) {
    Engine::of(call.context).builtin("node/library/errors").get("refuseCallback")(callback);
  }
  return callback;
}

}  // namespace tickwise
