#pragma once

#include <atomic>
#include <bitset>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "sim/core/timeline.hpp"

namespace tickwise {

class Simulation;
struct TestWatch;

struct SearchProgress {
  std::uint64_t runs = 0;
  std::uint64_t orders = 0;
};

struct SearchOptions {
  Bounds bounds;
  /// Real time for the search that decides the answer. What only adds detail to it gets a small budget of its own.
  std::chrono::milliseconds time_limit{10'000};
  /// Ends the search as the time limit does, but at the same point on every machine. See `Watcher::computed`.
  Duration effort_limit = Duration::max();
  Duration margin_effort_limit = Duration::max();  ///< The same for a margin alone.
  std::uint64_t max_orders = 100'000;
  /// Whether to work out schedules, seeds, least stalls, the margin and reasons. A golden test needs none of them.
  bool details = true;
  /// Whether to merge paths that meet, and to go on from checkpoints. The answer is the same either way.
  bool prune = true;
  /// Makes another simulation of the program, on any thread. With it, a long search has runs sampled beside it.
  std::function<std::unique_ptr<Simulation>()> simulate;
  unsigned jobs = 1;  ///< How many threads may work at once.
  /// That of the simulations' limits. With it, `check` also judges each test, and its claim must be an exit with 0.
  TestWatch* tests = nullptr;
  const std::atomic<bool>* interrupted = nullptr;
  std::function<void(const SearchProgress&)> on_progress;  ///< Called a few times a second during a long search.
  /// When `time_limit` began, if the caller has used some of it. All work ends within a second after it is up.
  std::optional<std::chrono::steady_clock::time_point> started;
  /// By Detail. `search_paths` sets it.
  std::bitset<static_cast<std::size_t>(Detail::count)> ignored;
  bool approximates = false;  ///< See `Timeline::approximates`. `search_paths` sets it.
};

}  // namespace tickwise
