#pragma once

#include <string>
#include <string_view>

#include "oracle/search/check.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// Where a claimed output goes wrong, what can come there instead, and why. The judgement must have a mismatch.
[[nodiscard]] std::string mismatch_text(const PrintsExactly& claim, const Judgement& judgement, std::string_view file,
                                        const Style& style);

}  // namespace tickwise
