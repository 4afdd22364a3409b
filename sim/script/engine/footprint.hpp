#pragma once

#include <quickjs.h>

#include <cstdint>
#include <vector>

#include "sim/script/quickjs/api.h"

namespace tickwise {

enum class Access : std::uint8_t {
  read,
  add,  ///< A change that commutes with others of its kind, as an arrival at a `Promise.all` does.
  write,
};

[[nodiscard]] constexpr bool conflict(Access left, Access right) { return left != right || left == Access::write; }

/// A use of some state.
struct Use {
  /// The parts of a node that are used apart from the rest. The elements of an array follow, by index.
  enum Part : std::uint8_t { whole, arrivals, listing, first_element };

  TwNode node{};  ///< With no address, it is what the process shows: its output and how it exits.
  std::uint32_t part = whole;
  Access access = Access::read;
};

/// All that a step has used of what was there before it. It holds each of the nodes, so that no other gets its address.
using Footprint = std::vector<Use>;

}  // namespace tickwise
