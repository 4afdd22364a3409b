#pragma once

#include <string>
#include <string_view>

#include "oracle/search/blame.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// As in "the fs.readFile at store.js:14 takes 3 ms longer".
[[nodiscard]] std::string departure_phrase(const DepartureNote& departure, const Cause& cause);

/// Wrapped sentences that begin with `lead`, as in "It fails", and say what that takes and what then overtakes what.
[[nodiscard]] std::string cause_text(std::string_view lead, const Cause& cause, const Style& style,
                                     std::string_view indent = "");

}  // namespace tickwise
