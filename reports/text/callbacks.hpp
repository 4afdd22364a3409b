#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/search/findings.hpp"
#include "reports/text/style.hpp"

// Callbacks, rules and races in the program's own terms. `file` is the program that the report is about.

namespace tickwise {

/// "line 3" for a place in `file`, and "lib/queue.js:3" for one elsewhere. Nothing if the place is not known.
[[nodiscard]] std::string place_phrase(const Site& site, std::string_view file);

inline constexpr std::string_view main_script_noun = "the main script";

/// As in "the setTimeout callback poll".
[[nodiscard]] std::string callback_noun(const JobNote& note, std::string_view file);

/// As in "the setTimeout callback poll (line 3)".
[[nodiscard]] std::string callback_phrase(const JobNote& note, std::string_view file);

/// The place by which a reader knows a callback: the call that queued it, or else where it is written.
[[nodiscard]] const Site& callback_site(const JobNote& note);

/// A rule's wording and name, as wrapped lines.
[[nodiscard]] std::string rule_text(const Rule& rule, const Style& style, std::string_view indent);

/// Each race and the rule that leaves it open, as indented lines. Races under one rule share its wording.
[[nodiscard]] std::string races_text(const std::vector<Race>& races, std::string_view file, const Style& style);

}  // namespace tickwise
