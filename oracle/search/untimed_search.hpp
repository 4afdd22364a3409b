#pragma once

#include "oracle/search/budget.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Every order that a program can have within the bounds, and maybe more: those of `Simulation::without_time`. Nothing
/// if they are many, or cannot be had within most of the budget, which remembers them.
[[nodiscard]] std::optional<std::vector<Outcome>> untimed_orders(Simulation& simulation, const SearchOptions& options,
                                                                 Budget& budget);

}  // namespace tickwise
