#pragma once

#include "oracle/search/findings.hpp"
#include "reports/json/json_writer.hpp"

// The values that several JSON reports share.

namespace tickwise {

/// Milliseconds, as a whole number where that is exact.
[[nodiscard]] Json milliseconds_json(Duration span);

/// Each of these is null where there is nothing to describe.
[[nodiscard]] Json site_json(const Site& site);
[[nodiscard]] Json rule_json(const Rule* rule);
[[nodiscard]] Json callback_json(const std::optional<JobNote>& note);

/// Adds the members `output`, `end` and `exitCode`, and where they apply `error`, `errors`, `stderr`, `starvation`,
/// `waitsFor` and `limit`.
void add_outcome(JsonWriter& json, const Outcome& outcome);

}  // namespace tickwise
