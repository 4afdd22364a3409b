#pragma once

#include <string>
#include <vector>

#include "sim/core/simulation.hpp"
#include "sim/script/script_input.hpp"

namespace tickwise {

/// What follows `// input:` on one line. The host that has user input gives it its meaning.
struct InputDirective {
  std::string text;
  Site site;
};

/// What the `tickwise:` and `input:` comments of a script or page say. Only a comment that starts its line counts.
struct Directives {
  Settings settings;
  Environment environment;
  std::vector<InputDirective> inputs;
};

/// Throws an InputError for a `tickwise:` line that is not valid.
[[nodiscard]] Directives read_directives(const ScriptInput& input);

}  // namespace tickwise
