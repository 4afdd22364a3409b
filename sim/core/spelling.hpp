#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tickwise {

/// `; did you mean "NAME"?` for the known name that is closest to `typed`, or nothing if none is close.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known);

}  // namespace tickwise
