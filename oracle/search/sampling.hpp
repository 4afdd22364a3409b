#pragma once

#include <functional>
#include <span>
#include <string>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Runs the seeds from `first` to just before `end`, until `visit` returns false, a run meets a limit or the budget is
/// spent. The first is always run, unless it is long and `wanted` has no more use for it.
void sample_seeds(Simulation& simulation, const Bounds& bounds, Seed first, Seed end, Budget& budget,
                  const std::function<bool(Seed, const Outcome&)>& visit, Goal* wanted = nullptr);

/// What seed 0 prints, up to the first write that passes `enough_bytes`.
[[nodiscard]] std::string usual_output(Simulation& simulation, const Bounds& bounds, std::size_t enough_bytes);

/// Gives each witness the least small seed that has its order, if there is one.
void find_seeds(Simulation& simulation, const Bounds& bounds, std::span<Witness* const> witnesses, Budget budget);

}  // namespace tickwise
