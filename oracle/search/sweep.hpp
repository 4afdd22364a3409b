#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "sim/core/simulation.hpp"

namespace tickwise {

struct SweepOptions {
  Seed first = 0;
  Seed last = 0;  ///< Included.
  Bounds bounds;
  unsigned jobs = 1;  ///< Threads. The result does not depend on it.
  const std::atomic<bool>* interrupted = nullptr;
};

struct Sweep {
  struct Order {
    Outcome outcome;
    std::uint64_t count = 0;
    Seed seed = 0;  ///< The first that gives it.
  };

  std::vector<Order> orders;  ///< By first seed.
  std::uint64_t runs = 0;
  /// False if the sweep was interrupted, or gave up because its runs end at a limit.
  bool complete = true;
};

/// Runs each seed of a range and counts the distinct orders.
[[nodiscard]] Sweep sweep_seeds(const Source& source, Host host, const Limits& limits, const SweepOptions& options);

}  // namespace tickwise
