#pragma once

#include <cstdint>

#include "sim/core/run.hpp"

namespace tickwise {

/// Counts work in a measure that is the same on every machine, and lets a watcher abandon work that is long.
class StepCounter {
 public:
  explicit StepCounter(Watcher* watcher) : watcher_(watcher) {}

  void add(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ < next_look_) return;
    next_look_ = steps_ + steps_per_look;
    if (watcher_ != nullptr) watcher_->working(true);
  }

  [[nodiscard]] std::uint64_t total() const { return steps_; }

 private:
  static constexpr std::uint64_t steps_per_look = 50'000;

  Watcher* watcher_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_look_ = steps_per_look;
};

}  // namespace tickwise
