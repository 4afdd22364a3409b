#pragma once

#include "oracle/hunt/preload/real.hpp"

namespace tickwise::preload {

/// Measures the time that a thread spends computing or blocked, and that the virtual clock does not yet show.
/// Time spent waiting for a processor does not count, so a loaded machine measures much the same.
class Meter {
 public:
  Meter();
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter();

  struct Reading {
    Nanos owed;
    Nanos latest;  ///< What has been spent since the last reading.
  };

  Reading read();
  /// Leaves out what has been spent since the last reading.
  void skip() { last_ = sample(); }
  /// Notes that the virtual clock has moved.
  void pay(Nanos span) { owed_ -= span; }
  void clear() { owed_ = {}; }

 private:
  struct Sample {
    Nanos real;
    Nanos computing;
    Nanos queued;  ///< For a processor.
  };

  [[nodiscard]] Sample sample() const;

  int scheduler_statistics_;
  Sample last_;
  Nanos owed_;
};

}  // namespace tickwise::preload
