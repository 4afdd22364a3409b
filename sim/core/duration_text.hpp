#pragma once

#include <optional>
#include <string_view>

#include "sim/core/time.hpp"

namespace tickwise {

/// About thirty years, which leaves sums of durations far from overflow.
inline constexpr double most_typed_ms = 1e12;

/// A span as in "50", "50ms" or "2 s", of at most `most_typed_ms`. Nothing for any other text.
[[nodiscard]] std::optional<Duration> read_duration(std::string_view text);

}  // namespace tickwise
