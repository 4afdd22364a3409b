#pragma once

#include <array>
#include <cstdint>

#include "oracle/search/budget.hpp"
#include "oracle/search/path_search.hpp"
#include "oracle/search/schedule.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Makes legal runs that an exact search would come to last, in three ways that share the work evenly.
class Variations {
 public:
  Variations(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : simulation_(simulation),
        bounds_(options.bounds),
        has_real_trails_(!options.approximates),
        budget_(budget),
        contrary_(simulation, goal, options, budget, PathSearch::Kind::contrary) {}

  /// Makes some more, and adds those with new orders to `harvest`. False once the budget is spent.
  bool advance(Harvest& harvest);
  [[nodiscard]] std::uint64_t steps() const;

 private:
  // Each of these gives the steps that it took.

  /// A seed gets past a long poll.
  std::uint64_t try_seed(Harvest& harvest);
  /// As late as a known run up to some point, and never late from there. Where an order counts how often something
  /// came in time, that gives every count between the extremes.
  std::uint64_t hasten(Harvest& harvest);
  /// An exact search begins at one of those extremes, and a contrary one at the other.
  std::uint64_t search_contrarily(Harvest& harvest);

  std::uint64_t try_run(Timeline& guide, Harvest& harvest);

  Simulation& simulation_;
  Bounds bounds_;
  bool has_real_trails_;
  Budget& budget_;
  PathSearch contrary_;
  std::array<std::uint64_t, 3> steps_{};  ///< Of each way.
  Seed seed_ = 0;
  std::size_t hastened_ = 0;  ///< How many of the harvest's runs have been taken up.
  Schedule schedule_;         ///< What is left of the last of those.
};

}  // namespace tickwise
