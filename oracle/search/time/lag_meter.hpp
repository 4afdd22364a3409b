#pragma once

#include <chrono>
#include <optional>

#include "oracle/search/findings.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// Holds the times of a concrete run against the bounds, in whole ticks, as the search's constraints do.
class LagMeter {
 public:
  explicit LagMeter(const Bounds& bounds) : bounds_(bounds) {}

  void start(Duration tick) { *this = LagMeter{bounds_, tick}; }
  /// A clock read, after work that takes at most `most`.
  void read(Duration time, Duration most);
  void arrive(Duration cause, Duration time, const Window& window);
  /// The end of a sleep.
  void wake(Duration time);

  [[nodiscard]] bool is_legal() const { return !is_broken_ && pause_ <= bounds_.pause; }
  /// The least slack under which the run is legal with no pause.
  [[nodiscard]] std::chrono::milliseconds lag() const { return std::chrono::ceil<std::chrono::milliseconds>(lag_); }
  /// The pause that it needs under the slack of the bounds.
  [[nodiscard]] std::optional<Pause> pause() const;

 private:
  LagMeter(const Bounds& bounds, Duration tick) : bounds_(bounds), tick_(tick) {}

  Bounds bounds_;
  Duration tick_{1};
  Duration credit_{};  ///< How late the clock could be with no lag.
  Duration lag_{};
  Duration pause_{};
  Duration paused_credit_{};  ///< The credit, if the pause counts as work.
  Duration spare_{};          ///< How much more of what followed the pause could be put down to it.
  bool pauses_request_ = false;
  bool is_broken_ = false;
};

}  // namespace tickwise
