#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Runs the seeds from `first` to just before `end`, until `visit` returns false, a run meets a limit or the budget is
/// spent. The first is always run, unless it is long, and time is up or `wanted` has no more use for it.
/// Gives the limit that a run met, if one did.
std::optional<std::string> sample_seeds(Simulation& simulation, const Bounds& bounds, Seed first, Seed end,
                                        Budget& budget, const std::function<bool(Seed, const Outcome&)>& visit,
                                        Goal* wanted = nullptr);

/// Seed 0's outcome, unless the user interrupts it or it goes on to new callbacks past the deadline.
[[nodiscard]] std::optional<Outcome> usual_run_in_time(Simulation& simulation, const Bounds& bounds,
                                                       const Budget& budget);

/// What seed 0 prints, up to the first write that passes `enough_bytes`, or until time is up.
[[nodiscard]] std::string usual_output(Simulation& simulation, const SearchOptions& options, std::size_t enough_bytes);

/// Gives each witness the least small seed that has its order, if there is one.
void find_seeds(Simulation& simulation, const Bounds& bounds, std::span<Witness* const> witnesses, Budget budget);

}  // namespace tickwise
