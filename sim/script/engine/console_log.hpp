#pragma once

#include "sim/script/engine/binding.hpp"

namespace tickwise {

struct EngineParts;

/// `console.log`. It prints primitives that need no formatting, and leaves the rest to `Embedder::console_module`.
void console_log(EngineParts& parts, const Arguments& call);

}  // namespace tickwise
