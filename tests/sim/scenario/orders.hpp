#pragma once

#include <set>
#include <string>
#include <string_view>

#include "sim/core/simulation.hpp"

namespace tickwise::testing {

/// An outcome's lines with a space between them, and then " !CODE" unless its exit code is 0.
[[nodiscard]] std::string order_of(const Outcome& outcome);

/// The orders that the seeds below `seeds` give, under the source's own bounds.
[[nodiscard]] std::set<std::string> seeded_orders(const Source& source, Host host, Seed seeds);

}  // namespace tickwise::testing
