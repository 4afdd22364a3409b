#pragma once

#include <span>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Gives each witness the least lag that its order needs, with a schedule to match, as far as the budget goes.
/// `goal` must want all of their orders.
void lower_lags(Simulation& simulation, const Goal& goal, std::span<Witness> witnesses, const SearchOptions& options,
                Budget budget);

/// How long a stall it takes for a run that `goal` wants, given that there is none within `options.bounds`.
[[nodiscard]] Margin find_margin(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget budget);

}  // namespace tickwise
