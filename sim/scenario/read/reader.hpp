#pragma once

#include "sim/scenario/compiled.hpp"

namespace tickwise::scenario {

/// Throws an InputError if the text is no valid scenario.
[[nodiscard]] Scenario compile_scenario(SourceText source);

}  // namespace tickwise::scenario
