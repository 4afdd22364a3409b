#pragma once

#include <optional>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// What `Bounds::pause` adds to a search.
struct PausedRuns {
  Coverage coverage;
  std::optional<Witness> witness;  ///< A run that is wanted, with as short a pause as was found.
  /// Wider bounds with no pause, under which there proved to be no such run either.
  std::optional<Bounds> ruled_out_within;
};

/// Looks for a run that `goal` wants and that takes the pause of `options.bounds`, given that a search without the
/// pause found none and got as far as `unpaused` says.
[[nodiscard]] PausedRuns search_with_pause(Simulation& simulation, const Goal& goal, const SearchOptions& options,
                                           const Coverage& unpaused, Budget& budget);

}  // namespace tickwise
