#pragma once

#include <memory>

#include "sim/script/script_input.hpp"

namespace tickwise {

/// Joins a script to Node's loop. The input must outlive the result.
[[nodiscard]] std::unique_ptr<Simulation> simulate_in_node(const ScriptInput& input, Host host, const Limits& limits);

}  // namespace tickwise
