#pragma once

#include <span>

#include "oracle/search/budget.hpp"
#include "oracle/search/harvest.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// A search under other bounds than the user's. It is unfinished if a run reaches an API that is not modelled, which a
/// legal run may not.
[[nodiscard]] SearchResult search_within(Simulation& simulation, const Goal& goal, SearchOptions options,
                                         const Bounds& bounds, Budget& budget);

/// Puts a run that `goal` wants with a shorter pause in the place of `witness`, as far as the budget goes. No such run
/// may do without one.
void shorten_pause(Simulation& simulation, const Goal& goal, Witness& witness, const SearchOptions& options,
                   Budget budget);

/// Gives each witness the least lag that its order needs, with a schedule to match, as far as the budget goes.
/// `goal` must want all of their orders.
void lower_lags(Simulation& simulation, const Goal& goal, std::span<Witness> witnesses, const SearchOptions& options,
                Budget budget);

/// How long a stall it takes for a run that `goal` wants, given that there is none within `options.bounds`.
[[nodiscard]] Margin find_margin(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget budget);

}  // namespace tickwise
