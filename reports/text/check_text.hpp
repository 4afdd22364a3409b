#pragma once

#include <string>
#include <vector>

#include "oracle/compare/opinions.hpp"
#include "oracle/compare/reversal.hpp"
#include "reports/text/search_phrases.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// A claim and all that was found out about it.
struct CheckedClaim {
  Claim claim;
  bool typed = false;  ///< It was typed on one line, so the report says how it was read.
  Judgement judgement;
  std::optional<Reversal> reversal;  ///< For a PrintsBefore claim that never holds.
  std::vector<Opinion> opinions;
};

/// What other hosts make of a claim, after a blank line. Empty if there are no opinions.
[[nodiscard]] std::string opinions_text(const std::vector<Opinion>& opinions, Host asked);

/// The verdict, which is the first word, and then the evidence for it.
void write_check_text(TextOut& out, const CheckedClaim& checked, const Subject& subject, const Style& style);

/// The callbacks that bear on each cause that was found.
void write_check_trace(TextOut& out, const CheckedClaim& checked, const Subject& subject, const Style& style);

}  // namespace tickwise
