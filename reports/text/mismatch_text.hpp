#pragma once

#include <string>
#include <string_view>

#include "oracle/search/check.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// Which callback prints first, and the rule that says so.
[[nodiscard]] std::string mismatch_reason(const Mismatch& mismatch, std::string_view file, const Style& style);

/// Where a claimed output goes wrong, what can come there instead, and why. The judgement must have a mismatch.
[[nodiscard]] std::string mismatch_text(const PrintsExactly& claim, const Judgement& judgement, std::string_view file,
                                        const Style& style);

}  // namespace tickwise
