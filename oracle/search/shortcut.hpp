#pragma once

#include "oracle/search/path_search.hpp"

namespace tickwise {

/// Many paths often differ only in how they spend the slack. A relaxed search merges those, and if it finds nothing
/// that the exact one has not, then the exact one has found all that there is.
class Shortcut {
 public:
  Shortcut(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : relaxed_(simulation, goal, options, budget, PathSearch::Kind::relaxed), usable_(options.prune) {}

  [[nodiscard]] std::uint64_t runs() { return relaxed_.harvest().result().coverage.runs; }

  /// Works in step with `exact`, after that has had a head start.
  [[nodiscard]] bool proves_finished(PathSearch& exact);

 private:
  bool advance();

  PathSearch relaxed_;
  bool usable_;
  std::size_t confirmed_ = 0;  ///< How many of its orders the exact search has found too.
};

/// Whether a relaxed search with few forks finds just one order, which is then the only one. It often has no fork where
/// an exact search has one at every timer.
[[nodiscard]] bool relaxed_search_finds_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget);

}  // namespace tickwise
