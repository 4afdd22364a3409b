#pragma once

#include <optional>
#include <string_view>

#include "oracle/search/findings.hpp"
#include "sim/core/kept_trace.hpp"

namespace tickwise {

/// What the run printed, as far as it was traced.
[[nodiscard]] SharedText output_of(const Trace& trace);

[[nodiscard]] std::size_t count_shared_lines(std::string_view left, std::string_view right);

/// The latest race before an event that is about one of two jobs, or else the latest of all.
[[nodiscard]] const Rule* rule_leaving_open(const Trace& trace, std::size_t before, JobId job, JobId rival);

/// Describes a job of a trace, at the user's own call where that is known.
[[nodiscard]] JobNote note_job(const Trace& trace, JobId job);

/// Where two traces of one program, on one host or on two, first start different callbacks, or else where
/// one callback goes two ways.
[[nodiscard]] std::optional<Race> first_race(const Trace& left, const Trace& right);

/// The innermost job that was running when line `index` (from 0) of the output was printed, or 0 if there is none.
[[nodiscard]] JobId job_printing(const Trace& trace, std::size_t index);

/// The rule that made a job next, or null if it never started.
[[nodiscard]] const Rule* rule_starting(const Trace& trace, JobId job);

}  // namespace tickwise
