#pragma once

#include <memory>
#include <vector>

#include "sim/script/script_input.hpp"

namespace tickwise {

/// Joins a script or a page to a browser's loop. The input must outlive the result.
[[nodiscard]] std::unique_ptr<Simulation> simulate_in_browser(const ScriptInput& input, std::vector<UserClick> clicks,
                                                              Host host, const Limits& limits);

}  // namespace tickwise
