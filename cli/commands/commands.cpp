#include "cli/commands/commands.hpp"

#include <array>

namespace tickwise {

// Each is defined in the file of its name.

std::span<const CommandEntry* const> all_commands() {
  static constexpr std::array<const CommandEntry*, 0> commands{};
  return commands;
}

}  // namespace tickwise
