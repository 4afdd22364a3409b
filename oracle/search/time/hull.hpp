#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/time.hpp"

namespace tickwise {

/// Of a list of instants, the one at position `later` is at least `gap` after that at `earlier`.
struct Bound {
  std::uint32_t earlier;
  std::uint32_t later;
  Duration gap;
};

/// The tightest bounds that hold in each of some zones: the least zone that contains them all.
class Hull {
 public:
  [[nodiscard]] bool empty() const { return gaps_.empty(); }
  /// Widens it to contain the zone with these bounds on `count` instants. It takes time in proportion to count³.
  void include(std::span<const Bound> zone, std::size_t count);
  [[nodiscard]] std::vector<Bound> bounds() const;

 private:
  std::size_t count_ = 0;
  std::vector<Duration> gaps_;  ///< For each pair of positions.
};

}  // namespace tickwise
