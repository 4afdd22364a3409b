#pragma once

#include "sim/scenario/compiled.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise::scenario {

/// The host must have all the scenario's steps.
[[nodiscard]] Export write_export(const Scenario& scenario, Host host);

}  // namespace tickwise::scenario
