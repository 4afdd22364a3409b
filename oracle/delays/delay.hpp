#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace tickwise {

/// Something that happens later than in the undelayed run. The caller gives places their numbers and lengths their
/// unit.
struct Delay {
  std::uint64_t place = 0;
  std::uint64_t length = 0;

  auto operator<=>(const Delay&) const = default;
};

/// In the order of their places, with at most one at each.
using Delays = std::vector<Delay>;

/// A place that is worth delaying.
struct DelayCandidate {
  std::uint64_t place = 0;
  std::uint32_t weight = 1;  ///< It is drawn in proportion to this.
  std::uint64_t least = 1;   ///< The shortest delay that is expected to matter, such as the gap to the next callback.
};

}  // namespace tickwise
