#pragma once

#include <optional>
#include <unordered_map>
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

/// Makes runs that depart from the usual one, and holds them against a goal and the bounds. Each goes on from a
/// checkpoint of the usual run. Each call throws what a Timekeeper does.
class Prober {
 public:
  Prober(Simulation& simulation, Goal goal, const Bounds& bounds);
  Prober(const Prober&) = delete;
  Prober& operator=(const Prober&) = delete;
  ~Prober() = default;

  /// That of the usual run. It is empty if that is cut short.
  const SampleSpace& space(const Budget& budget);

  /// The run of `timeline`, if it is legal and wanted.
  [[nodiscard]] std::optional<DepartedRun> run(DepartingTimeline& timeline, const Budget& budget);
  /// The same for a plan as it is.
  [[nodiscard]] std::optional<DepartedRun> run(const DeparturePlan& plan, const Budget& budget);
  /// The wanted runs of a plan whose amounts are cut to what the bounds leave, with or without their pause. If choices
  /// come up while something is late, as when a slow call meets another on a file, a second run takes them otherwise.
  [[nodiscard]] std::vector<DepartedRun> sample(const DeparturePlan& plan, bool pauses, const Budget& budget);

  /// The limit that a run has met, if one has.
  [[nodiscard]] const std::optional<std::string>& limit() const { return limit_; }

 private:
  struct Stage {
    std::uint64_t questions = 0;  ///< How many the usual run had asked.
    Checkpoint checkpoint;
  };
  class StageKeeper;

  /// `decide` must not depart before `plan` does.
  std::optional<DepartedRun> run_as(const DeparturePlan& plan, DepartingTimeline::Decider decide, const Budget& budget);
  std::optional<DepartedRun> judge(DepartingTimeline& timeline, bool resumes, const Budget& budget);

  Simulation& simulation_;
  Goal goal_;
  Bounds bounds_;
  DepartingTimeline::Decider decide_;
  DepartingTimeline timeline_;
  std::optional<SampleSpace> space_;
  std::unordered_map<std::uint64_t, std::uint64_t> questions_;  ///< Of the usual run, by the names of their places.
  std::vector<Stage> stages_;
  std::optional<std::string> limit_;
};

/// A run with more places than this is too long to be sampled all over, or shrunk.
inline constexpr std::size_t most_places = 200'000;

}  // namespace tickwise
