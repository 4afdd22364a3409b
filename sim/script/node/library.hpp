#pragma once

#include <span>

#include "sim/script/engine/builtin_table.hpp"

namespace tickwise {

/// The files of Node's own `lib/`, sorted by name. The build generates the table with tools/embed_library.js.
[[nodiscard]] std::span<const BuiltinModule> node_library(int major);

}  // namespace tickwise
