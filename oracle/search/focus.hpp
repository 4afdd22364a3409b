#pragma once

#include <set>
#include <string_view>

#include "sim/core/kept_trace.hpp"

namespace tickwise {

/// The part of a trace that bears on `jobs`: their tasks, the tasks that queued them, the run's departures, and where
/// it throws or first prints other than `other_output`. Ticks and microtasks that show nothing of that are left out.
[[nodiscard]] Trace focus_on(const Trace& trace, std::set<JobId> jobs, std::string_view other_output);

}  // namespace tickwise
