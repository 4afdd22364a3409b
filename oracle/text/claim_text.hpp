#pragma once

#include <string_view>

#include "oracle/text/line_list.hpp"

// Claimed outputs as people save and type them. `printed` is one real output of the program. It only helps to tell
// where the claim's lines begin and end, and has no say in their order.

namespace tickwise {

/// One line a line. Blank lines at either end and a Markdown code fence are dropped, unless the program prints them.
[[nodiscard]] LineList read_claim(std::string_view text, std::string_view printed);

/// Lines with spaces, commas or arrows between them, as in "1 4 3 2" or "script start -> promise", or each in
/// backticks.
[[nodiscard]] LineList read_answer(std::string_view typed, std::string_view printed);

}  // namespace tickwise
