#pragma once

#include <string>
#include <string_view>

#include "sim/core/site.hpp"

namespace tickwise {

/// A line of code with its number, and under it a caret at the site's column. Empty for an empty line.
[[nodiscard]] std::string caret_excerpt(const Site& site, std::string_view line);

}  // namespace tickwise
