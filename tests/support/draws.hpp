#pragma once

#include <cstdint>
#include <span>

#include "sim/core/hash.hpp"

namespace tickwise::testing {

/// The seeded choices of which a random program is written.
class Draws {
 public:
  explicit Draws(std::uint64_t seed) : state_(mix(seed)) {}

  std::uint64_t draw(std::uint64_t count) { return mix(++state_) % count; }
  const char* pick(std::span<const char* const> choices) { return choices[draw(choices.size())]; }

 private:
  std::uint64_t state_;
};

}  // namespace tickwise::testing
