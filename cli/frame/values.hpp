#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/core/host.hpp"
#include "sim/core/time.hpp"

// Readers for the values of options. Each throws an InputError that says what it expected.

namespace tickwise {

[[nodiscard]] std::uint64_t parse_number(std::string_view typed, std::uint64_t least = 0,
                                         std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

struct NumberRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;  ///< Included.
};

/// As in "0..999".
[[nodiscard]] NumberRange parse_range(std::string_view typed);

/// Milliseconds, as in "5", "0.5" or "5ms"; or seconds, as in "2s".
[[nodiscard]] Duration parse_duration(std::string_view typed);

/// A duration, or nothing for "any".
[[nodiscard]] std::optional<Duration> parse_bound(std::string_view typed);

/// A host's name, in which a Node that is not modelled stands for the next that is, or else the newest.
[[nodiscard]] Host parse_nearest_host(std::string_view typed);

/// Host names with commas between them.
[[nodiscard]] std::vector<Host> parse_hosts(std::string_view typed);

}  // namespace tickwise
