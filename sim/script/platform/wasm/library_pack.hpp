#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/script/engine/builtin_table.hpp"

// One version of Node's library as a file: each module's name and then its bytecode, each after a line with its size.

namespace tickwise {

[[nodiscard]] std::string pack_library(std::span<const BuiltinModule> modules);

/// The modules point into `pack`. Throws an InputError if it is damaged.
[[nodiscard]] std::vector<BuiltinModule> unpack_library(std::string_view pack);

}  // namespace tickwise
