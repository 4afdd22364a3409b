#pragma once

#include <cstdint>
#include <span>

#include "oracle/delays/delay.hpp"

// A bug that needs d things to be late shows in a run that delays those and little else. So, as in PCT (probabilistic
// concurrency testing), a run gets few delays, at random places. A seed gives the same ones on every machine.

namespace tickwise {

struct DrawOptions {
  std::uint64_t longest = 1;  ///< Half of all delays are this long. The others are of every scale below it.
  std::uint64_t fewest = 1;   ///< How many delays a run gets, if there are places for them. Each doubling of the
  std::uint64_t most = 3;     ///< number is as likely as any other.
};

/// Delays at some of the places from 0 to just before `places`, which are all as likely.
[[nodiscard]] Delays draw_delays(std::uint64_t seed, std::uint64_t places, const DrawOptions& options);

/// Delays at some of `candidates`, whose places must differ. None is shorter than its candidate's `least`, so one that
/// needs more than `longest` is never drawn.
[[nodiscard]] Delays draw_delays(std::uint64_t seed, std::span<const DelayCandidate> candidates,
                                 const DrawOptions& options);

}  // namespace tickwise
