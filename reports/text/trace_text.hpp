#pragma once

#include <string>
#include <string_view>

#include "oracle/search/replay.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// A run of `file` as a table: each callback with its time, phase, queue and origin, what it did, and each race.
void write_trace_text(TextOut& out, const TracedRun& run, std::string_view file, const Style& style);
void write_trace_text(TextOut& out, const Trace& trace, std::string_view file, const Style& style);

}  // namespace tickwise
