#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/compare/opinions.hpp"
#include "oracle/search/check.hpp"
#include "reports/teach/reasons.hpp"
#include "reports/text/search_phrases.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// A run in sentences: a numbered paragraph for each callback. A rule is worded the first time that it applies.
void write_story_text(TextOut& out, const Study& study, std::string_view file, const Style& given);

/// Why one line of a story was printed before another.
struct Precedence {
  PrintsBefore lines;    ///< In the order of this run.
  bool swapped = false;  ///< They were asked about the other way round.
  Reason reason;
  Judgement judgement;            ///< Whether every order keeps them so. It is the caller's to fill in.
  std::vector<Opinion> opinions;  ///< So are these.
};

/// A line is named by its text, or by a part that no other line has. Throws an InputError if the run lacks one.
[[nodiscard]] Precedence precedence_in(const Study& study, std::string_view first, std::string_view second,
                                       std::string_view file);

[[nodiscard]] std::string reason_text(const Reason& reason, const Style& given);

[[nodiscard]] std::string precedence_text(const Precedence& precedence, const Subject& subject, const Style& given);

}  // namespace tickwise
