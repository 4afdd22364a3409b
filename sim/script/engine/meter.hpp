#pragma once

#include <quickjs.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "sim/core/run.hpp"

namespace tickwise {

/// Charges virtual time for the JavaScript that runs, and stops a callback that takes too much real time.
class Meter {
 public:
  explicit Meter(Run& run) : run_(run) {}

  void attach(JSRuntime* runtime);
  void reset();

  /// The loop has called into the program.
  void note_callback() {
    ++calls_;
    timed_ = false;
    seconds_.store(0, std::memory_order_relaxed);
  }
  void note_native_call() {
    ++calls_;
    stop_if_overdue();
  }
  /// For slow native code, of which much can run between two interrupts. It must not be abandoned in `malloc`.
  void stop_if_overdue() const {
    if (std::chrono::seconds{seconds_.load(std::memory_order_relaxed) - 1} >= run_.limits().max_real_time) stop();
  }

  /// The callbacks and native calls of this run.
  [[nodiscard]] std::uint64_t calls() const { return calls_; }
  /// The stretches of 10,000 calls and branches in this run.
  [[nodiscard]] std::int64_t stretches() const { return stretches_; }

  /// Charges what the engine would have for that many calls and branches.
  void charge(double polls);

  /// Counts a second of the present callback, for a signal handler. True once that is well past its limit, which
  /// happens inside a built-in function that does not poll.
  [[nodiscard]] bool is_stuck_after_a_second();
  [[nodiscard]] std::string limit_message() const;

 private:
  void spend(std::int64_t stretches);
  void interrupt();
  [[noreturn]] void stop() const;

  Run& run_;
  std::uint64_t calls_ = 0;
  std::int64_t stretches_ = 0;
  bool timed_ = false;  ///< Whether `started_` belongs to the present callback.
  std::chrono::steady_clock::time_point started_;
  std::atomic<int> seconds_ = 0;  ///< The watchdog's, in the present callback. The first may be only a moment.
};

}  // namespace tickwise
