#pragma once

#include <span>

#include "cli/frame/command.hpp"

namespace tickwise {

/// Every command, in the order of the help. To add one, write its file in this folder and add it to commands.cpp.
[[nodiscard]] std::span<const CommandEntry* const> all_commands();

}  // namespace tickwise
