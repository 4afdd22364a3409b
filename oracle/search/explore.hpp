#pragma once

#include <optional>
#include <vector>

#include "oracle/search/findings.hpp"
#include "oracle/search/search_options.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

struct Exploration {
  std::vector<Witness> orders;  ///< Seed 0's first, then the others by their lines and exit code.
  Coverage coverage;
  std::optional<Margin> margin;  ///< For a complete search with one order, not starved: what it takes to get another.
  std::vector<Race> races;       ///< The distinct races that separate the orders (the first few hundred of them).
};

/// Finds every legal order. A search that stops early adds seeded samples to what it found.
[[nodiscard]] Exploration explore(Simulation& simulation, const SearchOptions& options);

}  // namespace tickwise
