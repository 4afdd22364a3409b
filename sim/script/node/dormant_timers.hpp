#pragma once

#include <optional>
#include <ranges>
#include <vector>

#include "sim/core/fingerprint.hpp"
#include "sim/core/timeline.hpp"
#include "sim/script/node/step.hpp"

namespace tickwise {

/// What the runs so far have shown of how much time can pass between two barriers.
struct Horizon {
  bool has_asked = false;        ///< For the bounds, which it does at the first long timer.
  std::optional<Bounds> bounds;  ///< Only if they limit a wait.
  Duration length{};
};

/// The timers of an UntimedLoop that cannot be due yet, and so are no steps.
///
/// It sums the most time that each step can take. Steps that commute may change places, so the sum says something only
/// at a barrier: a state that each step so far happens before. A timer is supposed to stay dormant up to the next one
/// if it has more than the horizon to go. Where that proves wrong, the horizon grows and StartOver is thrown.
class DormantTimers {
 public:
  /// Takes the timer, unless its delay is too short.
  [[nodiscard]] bool add(Step& timer, Duration delay, Horizon& horizon, Timeline& timeline);
  [[nodiscard]] bool cancel(JobId job) {
    return std::erase_if(timers_, [job](const Timer& timer) { return timer.step.job.id == job; }) != 0;
  }

  /// For a step that has done that much work, after a sleep of at most `wait`.
  void pass(Duration work, Duration wait, Horizon& horizon);
  /// At a barrier: gives up the timers that may be due before the next.
  [[nodiscard]] std::vector<Step> wake(const Horizon& horizon);
  /// The same after a sleep for the first of them.
  [[nodiscard]] std::vector<Step> sleep(const Horizon& horizon);

  [[nodiscard]] bool empty() const { return timers_.empty(); }
  [[nodiscard]] auto steps() const { return std::views::transform(timers_, &Timer::step); }
  void fingerprint(Fingerprint& print) const;

 private:
  struct Timer {
    Step step;
    Duration room;  ///< The least time from the last barrier until it is due.
  };

  std::vector<Timer> timers_;        ///< By thread, so that their order does not depend on the path.
  Duration elapsed_{};               ///< Since the last barrier, at most.
  Duration room_ = Duration::max();  ///< The least of any timer that has been dormant since then.
};

}  // namespace tickwise
