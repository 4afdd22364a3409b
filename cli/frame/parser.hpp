#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/frame/command.hpp"

namespace tickwise {

/// Hands the arguments after the command's name to the handlers of `options`. Returns the command's help instead if
/// they ask for it. Throws an InputError on bad usage.
[[nodiscard]] std::optional<std::string> parse_arguments(const CommandEntry& command, const Options& options,
                                                         const std::vector<std::string>& arguments);

}  // namespace tickwise
