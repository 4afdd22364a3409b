#pragma once

#include <memory>
#include <string_view>

#include "cli/frame/options.hpp"
#include "cli/frame/status.hpp"

namespace tickwise {

/// One subcommand: its members receive the options that it declares, and then it runs.
class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  [[nodiscard]] virtual Status run() = 0;
};

/// A row of the command table. Only the command that is invoked is ever made.
struct CommandEntry {
  std::string_view name;
  std::string_view summary;   ///< One line, with no full stop.
  std::string_view examples;  ///< The end of its help: indented lines, each with its line end.
  std::unique_ptr<Command> (*make)();
};

template <typename Concrete>
std::unique_ptr<Command> make_command() {
  return std::make_unique<Concrete>();
}

}  // namespace tickwise
