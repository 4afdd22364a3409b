#pragma once

#include <string>

#include "oracle/search/sweep.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// Each distinct order of a range of seeds, with its count and first seed.
[[nodiscard]] std::string sweep_text(const Sweep& sweep, Host host, const Style& style);

}  // namespace tickwise
