#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/core/run.hpp"
#include "sim/script/engine/meter.hpp"

namespace tickwise {

/// The time and the random numbers that a program sees.
class Clock {
 public:
  Clock(Run& run, const Meter& meter) : run_(run), meter_(meter) {}

  void reset();

  /// The time since the run began. Reads cost time, and more in a spin, so that every spin soon ends.
  [[nodiscard]] Duration now(std::string_view api);
  /// Says that the next read decides whether a loop goes on, and that nothing else does.
  void note_spin();

  [[nodiscard]] double random(std::string_view api);

  // For busy-waits. See js/shared/waiting.js.

  /// Lets exactly `span` pass.
  void pass(Duration span);

  /// Remembers the present instant. A `lasting` mark may be used by a later callback.
  [[nodiscard]] std::size_t mark(bool lasting);
  /// Makes `now` give `time` and observe nothing, until it is called with none.
  void freeze(std::optional<Duration> time) { frozen_ = time; }
  [[nodiscard]] std::uint64_t frozen_reads() const { return frozen_reads_; }
  /// Blocks the thread until `span` after a mark, or after now, by a clock that may count only `whole_milliseconds`.
  void block(std::optional<std::size_t> mark, Duration span, bool whole_milliseconds);

  /// The numbers that the program has seen.
  [[nodiscard]] const Digest& seen() const { return seen_; }
  void fingerprint(Fingerprint& print) const;

 private:
  [[nodiscard]] Duration cost_of_read();
  /// Ends the run if its waits pass the limit of virtual time, which the loop looks at only when it sleeps.
  void count_wait(Duration span);

  Run& run_;
  const Meter& meter_;
  Duration last_{};
  Duration waited_{};
  std::optional<std::uint64_t> calls_;  ///< The meter's, at the last read.
  std::int64_t stretches_ = 0;
  std::uint64_t burst_reads_ = 0;  ///< Reads since other work last moved the clock much.
  Duration burst_cost_{};
  bool spinning_ = false;
  std::optional<Duration> frozen_;
  std::uint64_t frozen_reads_ = 0;
  std::vector<Instant> marks_;
  std::vector<Instant> lasting_marks_;
  std::optional<std::uint64_t> random_state_;
  Digest seen_;
};

}  // namespace tickwise
