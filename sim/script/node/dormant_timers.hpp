#pragma once

#include <optional>
#include <vector>

#include "sim/core/fingerprint.hpp"
#include "sim/core/timeline.hpp"
#include "sim/script/node/step.hpp"

namespace tickwise {

/// A span of time, and the part of it in which the thread works.
struct Span {
  Duration whole{};
  Duration work{};
};

/// What the runs so far have shown of how much time can pass between two barriers.
struct Horizon {
  bool has_asked = false;        ///< For the bounds, which it does at the first long timer.
  std::optional<Bounds> bounds;  ///< Only if they limit a wait.
  Span length;
  bool has_guards = true;  ///< Until one has been too weak.
};

/// The timers of an UntimedLoop that cannot be due yet, and so are no steps.
///
/// It sums the most time that each step can take. Steps that commute may change places, so the sum says something only
/// at a barrier: a state that each step so far happens before. A timer is supposed to stay dormant up to the next one
/// if it has more than the horizon to go. Where that proves wrong, the horizon grows and StartOver is thrown.
///
/// A timer that is set as a socket's event is caused has that as its guard. Until the guard has run, only its wait can
/// have passed, and the work of other steps. But the guard may change places with those that it does not follow, so
/// their waits count again unless it is the guard that cancels the timer.
class DormantTimers {
 public:
  /// Takes the timer, unless its delay is too short. `guard` may be null.
  [[nodiscard]] bool add(Step& timer, Duration delay, const Step* guard, Horizon& horizon, Timeline& timeline);
  /// False if it is none of them.
  [[nodiscard]] bool cancel(JobId job, JobId running);

  /// For a step that has done that much work, after a sleep of at most `wait`.
  void pass(Duration work, Duration wait, Horizon& horizon);

  // Each of these gives up the timers that may be due before the next barrier.

  /// For a step that has run, or been cancelled.
  [[nodiscard]] std::vector<Step> end_guard(JobId guard, Horizon& horizon);
  [[nodiscard]] std::vector<Step> pass_barrier(const Horizon& horizon);
  /// At a barrier, for the first of them.
  [[nodiscard]] std::vector<Step> sleep(const Horizon& horizon);

  /// Whether half of some timer's room is used up. Paths that pass the same barriers meet more often.
  [[nodiscard]] bool wants_barrier() const {
    return elapsed_.whole >= room_.whole / 2 || elapsed_.work >= room_.work / 2;
  }
  [[nodiscard]] bool empty() const { return timers_.empty(); }
  [[nodiscard]] const auto& steps() const { return timers_; }
  /// Its instants are spans, of which a larger one allows all that a smaller one does.
  void fingerprint(Fingerprint& print) const;

 private:
  struct Timer : Step {
    Span room;  ///< The least from the last barrier until it is due. The work counts only while it has a guard.
    JobId guard = 0;
    SocketId socket_of_guard = 0;
  };

  [[nodiscard]] bool stays_dormant(const Timer& timer, const Horizon& horizon);
  void check_room(Horizon& horizon) const;
  [[nodiscard]] std::vector<Step> wake(const Horizon& horizon);

  static constexpr Span endless{Duration::max(), Duration::max()};

  std::vector<Timer> timers_;  ///< By thread, so that their order does not depend on the path.
  Span elapsed_;               ///< Since the last barrier, at most.
  Span room_ = endless;        ///< The least of any timer that has been dormant since then.
};

}  // namespace tickwise
