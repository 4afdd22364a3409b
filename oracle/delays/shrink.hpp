#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "oracle/delays/delay.hpp"

namespace tickwise {

/// What came of a run under some delays.
enum class Trial : std::uint8_t {
  passes,
  fails,    ///< In the way that is being shrunk.
  give_up,  ///< It was not judged, as when time is up. Shrinking stops.
};

struct ShrinkOptions {
  std::uint64_t most_runs = 64;
  std::uint64_t step = 1;  ///< A length is shortened only to multiples of this.
  /// Where one of these has the place of a delay, its `least` is tried first. If it is right, that takes two runs.
  std::span<const DelayCandidate> hints;
};

struct Shrunk {
  Delays delays;  ///< Those given, or ones that were seen to fail.
  std::uint64_t runs = 0;
  /// None can be left out, and each is a step longer than one that passed. False if shrinking had to stop.
  bool is_minimal = false;
};

/// Shrinks delays that fail to the fewest, and then the shortest. A run with no delay is taken to pass.
///
/// As with ddmin, no one delay of the result can be left out. But each one that is needed is found by bisection, so k
/// of n take about k log n runs. No set of delays is run twice.
[[nodiscard]] Shrunk shrink_delays(Delays failing, const std::function<Trial(const Delays&)>& run,
                                   const ShrinkOptions& options);

}  // namespace tickwise
