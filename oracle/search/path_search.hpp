#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "oracle/search/time/question.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// A run that a search wanted.
struct FoundRun {
  Outcome outcome;
  Trail trail;
};

/// The furthest that the unwanted runs followed a claimed output, and what they did there.
struct NearestMiss {
  std::size_t lines = 0;
  std::set<std::string> wrong_lines;
  std::set<int> exit_codes;
  std::optional<Trail> trail;  ///< Of a run that printed one of `wrong_lines`. It stops there.
};

struct SearchResult {
  std::vector<FoundRun> found;  ///< One for each distinct order, or just the first if the goal wants only one.
  Coverage coverage;
  NearestMiss miss;

  /// Whether no path was left unvisited, though the numbers that the program saw may not all have been tried.
  [[nodiscard]] bool finished() const { return coverage.complete() || coverage.gap == Coverage::Gap::observation; }
};

/// Runs every path that can matter to `goal` within `options.bounds`, forking wherever time leaves an answer open.
[[nodiscard]] SearchResult search_paths(Simulation& simulation, const Goal& goal, const SearchOptions& options,
                                        Budget& budget);

}  // namespace tickwise
