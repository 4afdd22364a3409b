#pragma once

#include <string>

#include "oracle/search/sweep.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// Each distinct order of a range of seeds, with its count and first seed.
void write_sweep_text(TextOut& out, const Sweep& sweep, Host host, const Style& style);

}  // namespace tickwise
