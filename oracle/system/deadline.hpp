#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <utility>

namespace tickwise {

/// A real runtime took too long, or the user interrupted the wait for it.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("the runtime did not answer in time") {}
};

/// When to stop waiting for a real runtime.
class Deadline {
 public:
  /// `on_check` is called every few milliseconds of a wait, which it may end by throwing.
  Deadline(std::chrono::milliseconds limit, const std::atomic<bool>* interrupted, std::function<void()> on_check = {})
      : end_(std::chrono::steady_clock::now() + limit), interrupted_(interrupted), on_check_(std::move(on_check)) {}

  /// Throws OutOfTime if it has passed.
  void check() const;
  /// Sleeps, unless the deadline comes first.
  void sleep(std::chrono::microseconds span) const;

 private:
  std::chrono::steady_clock::time_point end_;
  const std::atomic<bool>* interrupted_;
  std::function<void()> on_check_;
};

/// How often a wait looks at its deadline.
inline constexpr std::chrono::milliseconds waiting_slice{20};

}  // namespace tickwise
