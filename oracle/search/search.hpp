#pragma once

#include "oracle/search/budget.hpp"
#include "oracle/search/harvest.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Accounts for every path that can matter to `goal` within `options.bounds`.
[[nodiscard]] SearchResult search_paths(Simulation& simulation, const Goal& goal, const SearchOptions& asked,
                                        Budget& budget);

}  // namespace tickwise
