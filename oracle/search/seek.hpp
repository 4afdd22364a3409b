#pragma once

#include <optional>

#include "oracle/search/budget.hpp"
#include "oracle/search/harvest.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

struct Sought {
  Coverage coverage;
  std::optional<Witness> witness;
  NearestMiss miss;
  bool only_pause_left = false;  ///< No run that takes no pause is wanted.
  /// Wider bounds with no pause, under which there proved to be no wanted run either.
  std::optional<Bounds> ruled_out_within;
};

/// Finds a run that `goal` wants, or shows that there is none, by a search and by samples. One that takes the pause of
/// the bounds is sought last. What a search leaves open is sampled further only if it `persists`.
[[nodiscard]] Sought seek(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget,
                          bool persists = true);

}  // namespace tickwise
