#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oracle/delays/delay.hpp"
#include "oracle/search/time/departing_timeline.hpp"

namespace tickwise {

/// The ways in which a run can depart from the usual one, and plans that take a few of them.
///
/// Places are alike if the questions around them are. Each kind of place gets the same attention however many there
/// are, so one odd step in a loop of thousands is tried early.
class SampleSpace {
 public:
  /// `usual` are the places of the usual run. `unbounded` is how far to go where the bounds set no limit.
  SampleSpace(std::span<const Place> usual, Duration pause, Duration unbounded);

  [[nodiscard]] std::size_t size() const { return targets_.size(); }

  /// Takes each target in turn as far as it goes, the most promising first. Empty once they have all had their turn.
  /// With `whole_kinds`, some turns take all the places of a kind.
  [[nodiscard]] DeparturePlan in_turn(std::uint64_t turn, bool pauses, bool whole_kinds) const;

  /// Samples come in rounds: a target in turn and a drawn plan, without the pause and then with it.
  static constexpr std::uint64_t samples_a_round = 4;
  [[nodiscard]] static constexpr bool may_pause(std::uint64_t sample) { return sample % samples_a_round >= 2; }
  [[nodiscard]] DeparturePlan sample(std::uint64_t number) const;

 private:
  struct Target {
    std::uint64_t name;
    std::int64_t furthest;  ///< The amount, with no pause.
    bool takes_pause;
    bool is_time;
    std::uint32_t promise;
  };
  using Turn = std::vector<std::size_t>;  ///< Indices of targets.

  [[nodiscard]] DeparturePlan drawn(std::uint64_t seed, bool pauses) const;
  void take_turns(const std::vector<Turn>& kinds);
  [[nodiscard]] std::int64_t reach_of(const Target& target, bool pauses) const;

  Duration pause_;
  std::vector<Target> targets_;
  std::vector<DelayCandidate> candidates_;
  std::vector<Turn> turns_;
  std::vector<Turn> paused_turns_;
  std::uint64_t most_drawn_ = 0;
};

}  // namespace tickwise
