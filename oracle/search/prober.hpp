#pragma once

#include <optional>
#include <vector>

#include "oracle/search/budget.hpp"
#include "oracle/search/goal.hpp"
#include "oracle/search/sample_space.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// A legal run, as its departures from the usual one.
struct DepartedRun {
  Witness witness;
  std::vector<Departure> departures;
};

/// Makes runs that depart from the usual one, and holds them against a goal and the bounds.
/// Each call throws what a Timekeeper does.
class Prober {
 public:
  Prober(Simulation& simulation, Goal goal, const Bounds& bounds)
      : simulation_(simulation), goal_(std::move(goal)), bounds_(bounds) {}

  /// Those of the usual run. There are none if that is cut short.
  const SampleSpace& targets(const Budget& budget);

  /// The run of `timeline`, if it is legal and wanted.
  [[nodiscard]] std::optional<DepartedRun> run(DepartingTimeline& timeline, const Budget& budget);
  /// The same for a plan as it is.
  [[nodiscard]] std::optional<DepartedRun> run(const DeparturePlan& plan, const Budget& budget);
  /// The same for a plan whose amounts are cut to what the bounds leave, with or without their pause.
  [[nodiscard]] std::optional<DepartedRun> run_within_bounds(const DeparturePlan& plan, bool pauses,
                                                             const Budget& budget);

  /// The limit that a run has met, if one has.
  [[nodiscard]] const std::optional<std::string>& limit() const { return limit_; }

 private:
  Simulation& simulation_;
  Goal goal_;
  Bounds bounds_;
  std::optional<SampleSpace> targets_;
  std::optional<std::string> limit_;
};

/// A run with more places than this is too long to be sampled all over, or shrunk.
inline constexpr std::size_t most_places = 200'000;

}  // namespace tickwise
