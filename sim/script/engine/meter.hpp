#pragma once

#include <quickjs.h>

#include <chrono>
#include <cstdint>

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
    ++activity_;
    timed_ = false;
  }
  void note_native_call() { ++activity_; }

  /// Grows with each callback, native call and stretch of work.
  [[nodiscard]] std::uint64_t activity() const { return activity_; }

  /// Charges what the engine would have for that many calls and branches.
  void charge(double polls);

 private:
  void interrupt();

  Run& run_;
  std::uint64_t activity_ = 0;
  bool timed_ = false;  ///< Whether `started_` belongs to the present callback.
  std::chrono::steady_clock::time_point started_;
};

}  // namespace tickwise
