#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

#include "sim/core/run.hpp"
#include "sim/script/engine/loop_finder.hpp"

namespace tickwise {

/// Charges virtual time for the JavaScript that runs, and stops a callback that takes too much real time.
class Meter {
 public:
  Meter(Run& run, EngineParts& parts) : run_(run), finder_(parts) {}

  void reset();

  /// The loop has called into the program.
  void note_callback() {
    ++calls_;
    ++callbacks_;
    timed_ = false;
  }
  void note_native_call() { ++calls_; }

  [[nodiscard]] std::uint64_t callbacks() const { return callbacks_; }

  /// The callbacks and native calls of this run.
  [[nodiscard]] std::uint64_t calls() const { return calls_; }
  /// The stretches of 10,000 calls and branches in this run, and the batches of other work.
  [[nodiscard]] std::int64_t stretches() const { return stretches_ + batches_; }

  /// Charges so many more stretches.
  void note_work(double stretches);
  /// Adds what it costs that so many stretches of them were calls.
  void note_calls(double stretches);
  void note_builtins(const TwWork& work);
  /// Charges work that is not counted in polls.
  void spend(const Cost& cost);

  /// Runs JavaScript that stands for native work. It takes no virtual time, but real time is still limited.
  void waive(JSContext* context, const std::function<void()>& action);

  /// Ends the run if the callback has taken too much real time, or if the user waits no longer.
  void heed_limits();

 private:
  Run& run_;
  LoopFinder finder_;
  std::uint64_t callbacks_ = 0;
  std::uint64_t calls_ = 0;
  std::int64_t stretches_ = 0;
  int last_looks_ = 0;
  std::int64_t stretches_of_calls_ = 0;
  std::int64_t batches_ = 0;
  Duration spent_{};  ///< The most that the batches took.
  bool is_waived_ = false;
  bool timed_ = false;  ///< Whether `started_` belongs to the present callback.
  std::chrono::steady_clock::time_point started_;
};

/// Keeps work that only some runs do, such as loading and tracing, from counting as the program's.
class Unmetered {
 public:
  explicit Unmetered(JSContext* context) : countdown_(*tw_countdown(context)), saved_(countdown_) {
    countdown_ = INT32_MAX;
  }
  ~Unmetered() { countdown_ = saved_; }
  Unmetered(const Unmetered&) = delete;
  Unmetered& operator=(const Unmetered&) = delete;

 private:
  int& countdown_;
  int saved_;
};

}  // namespace tickwise
