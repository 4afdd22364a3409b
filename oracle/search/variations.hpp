#pragma once

#include <cstdint>

#include "oracle/search/budget.hpp"
#include "oracle/search/harvest.hpp"
#include "oracle/search/schedule.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Makes legal runs that an exact search would come to last.
///
/// Half are seeded, which gets past a long poll. Each of the others is as late as a run that was found up to some
/// point, and never late from there. Where an order counts how often something came in time, that gives every count
/// between the extremes.
class Variations {
 public:
  Variations(Simulation& simulation, const Bounds& bounds, const Budget& budget)
      : simulation_(simulation), bounds_(bounds), budget_(budget) {}

  /// Makes one more, and adds it to `harvest` if it has a new order.
  void advance(Harvest& harvest);
  [[nodiscard]] std::uint64_t steps() const { return seeded_steps_ + hastened_steps_; }

 private:
  /// Gives the steps that it took.
  std::uint64_t try_run(Timeline& guide, Harvest& harvest);

  Simulation& simulation_;
  Bounds bounds_;
  const Budget& budget_;
  Seed seed_ = 0;
  std::size_t hastened_ = 0;  ///< How many of the harvest's runs have been taken up.
  Schedule schedule_;         ///< What is left of the last of those.
  std::uint64_t seeded_steps_ = 0;
  std::uint64_t hastened_steps_ = 0;
};

}  // namespace tickwise
