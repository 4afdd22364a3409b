#pragma once

#include <string>
#include <string_view>

#include "oracle/compare/compare.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// The hosts' orders side by side, with the first difference marked and explained.
[[nodiscard]] std::string compare_text(const Comparison& comparison, std::string_view file, const Style& style);

}  // namespace tickwise
