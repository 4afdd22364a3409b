#pragma once

#include "oracle/search/path_search.hpp"
#include "oracle/search/variations.hpp"

namespace tickwise {

/// Many paths often differ only in how they spend the slack. A relaxed search joins those. If each order that it finds
/// turns out to be legal, then there is no other.
class Shortcut {
 public:
  Shortcut(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : relaxed_(simulation, goal, options, budget, PathSearch::Kind::bounded),
        variations_(simulation, goal, options, budget) {}

  [[nodiscard]] std::uint64_t runs() { return relaxed_.coverage().runs; }

  /// Works in step with `exact`, after that has had a head start, and may add to what that has found.
  [[nodiscard]] bool proves_finished(PathSearch& exact);

 private:
  [[nodiscard]] bool is_all_confirmed(Harvest& exact);

  PathSearch relaxed_;
  Variations variations_;
  std::size_t confirmed_ = 0;  ///< How many of its orders are known to be legal.
};

/// Whether a relaxed search with few forks finds just one order, which is then the only one. It often has no fork where
/// an exact search has one at every timer.
[[nodiscard]] bool relaxed_search_finds_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget);

}  // namespace tickwise
