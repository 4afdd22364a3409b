#include "cli/commands/commands.hpp"

#include <array>

namespace tickwise {

// Each is defined in the file of its name.
extern const CommandEntry run_command;
extern const CommandEntry compare_command;
extern const CommandEntry explore_command;
extern const CommandEntry check_command;
extern const CommandEntry test_command;
extern const CommandEntry hunt_command;
extern const CommandEntry init_command;
extern const CommandEntry explain_command;
extern const CommandEntry report_command;
extern const CommandEntry quiz_command;
extern const CommandEntry generate_command;
extern const CommandEntry list_command;
extern const CommandEntry export_command;
extern const CommandEntry conform_command;
extern const CommandEntry reproduce_command;
extern const CommandEntry schema_command;

std::span<const CommandEntry* const> all_commands() {
  static constexpr std::array commands{
      &run_command,    &compare_command, &explore_command,   &check_command,  &test_command,     &hunt_command,
      &init_command,   &explain_command, &report_command,    &quiz_command,   &generate_command, &list_command,
      &export_command, &conform_command, &reproduce_command, &schema_command,
  };
  return commands;
}

}  // namespace tickwise
