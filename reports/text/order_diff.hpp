#pragma once

#include <string>

#include "oracle/golden/test_case.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// The orders that a finding lost ("-") and gained ("+"), between a few of the lines that they share ("|").
[[nodiscard]] std::string order_diff(const Finding& finding, const Style& style);

}  // namespace tickwise
