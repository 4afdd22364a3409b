#pragma once

#include <string>

#include "reports/text/style.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {

/// A few words on how a run ended, such as "exit 1, uncaught Error: boom". Nothing if it ended well.
[[nodiscard]] std::string ending_label(const Outcome& outcome);

/// The same in full sentences, each with its line end: errors, the exit code, starvation and limits.
[[nodiscard]] std::string ending_notes(const Outcome& outcome, const Style& style);

}  // namespace tickwise
