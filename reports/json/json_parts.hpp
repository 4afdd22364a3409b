#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

#include "oracle/search/findings.hpp"

// The values that several JSON reports share.

namespace tickwise {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& value);

/// The same for an object with one more key, whose list is too long to hold as a tree.
[[nodiscard]] std::string json_line(const Json& object, std::string_view key, std::size_t count,
                                    const std::function<Json(std::size_t)>& item);

/// Milliseconds, as a whole number where that is exact.
[[nodiscard]] Json milliseconds_json(Duration span);

/// Each of these is null where there is nothing to describe.
[[nodiscard]] Json site_json(const Site& site);
[[nodiscard]] Json rule_json(const Rule* rule);
[[nodiscard]] Json callback_json(const std::optional<JobNote>& note);

/// `output`, `end` and `exitCode`, and where they apply `error`, `errors`, `stderr`, `starvation`, `waitsFor`
/// and `limit`.
[[nodiscard]] Json outcome_json(const Outcome& outcome);
/// All of those but `output`.
[[nodiscard]] Json ending_json(const Outcome& outcome);

/// The lines of a text as a JSON list, without the tree that millions of them would make.
[[nodiscard]] std::string lines_json(std::string_view text);

}  // namespace tickwise
