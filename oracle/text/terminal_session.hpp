#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// What one command printed in a terminal.
struct CommandOutput {
  std::string text;
  std::size_t line = 0;        ///< Of its prompt, from 0.
  bool runs_a_script = false;  ///< The command is `node FILE`, with no option or argument.
};

/// Cuts a block at its prompts. What comes before the first counts as a command. Those that print nothing are left out.
[[nodiscard]] std::vector<CommandOutput> read_terminal_session(std::string_view text);

}  // namespace tickwise
