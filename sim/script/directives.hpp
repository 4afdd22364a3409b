#pragma once

#include <string>
#include <vector>

#include "sim/core/simulation.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

/// What follows `// input:` on one line. The host that has user input gives it its meaning.
struct InputDirective {
  std::string text;
  Site site;
};

/// What the `tickwise:` and `input:` comment lines of a script or page say.
struct Directives {
  Settings settings;
  std::vector<InputDirective> inputs;
};

/// Throws an InputError for a `tickwise:` line that is not valid.
[[nodiscard]] Directives read_directives(const ScriptInput& input);

}  // namespace tickwise
