#include "oracle/compare/reversal.hpp"

#include <algorithm>

#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"

namespace tickwise {

Reversal find_reversal(Simulation& simulation, const PrintsBefore& claim, const Witness& against,
                       const Bounds& bounds) {
  const std::vector<std::string_view> lines = split_lines(against.outcome.output);
  const auto index_of = [&](const std::string& wanted) {
    const auto found = std::ranges::find_if(lines, [&](std::string_view line) { return line_matches(wanted, line); });
    return static_cast<std::size_t>(found - lines.begin());
  };
  const std::size_t earlier = index_of(claim.earlier);
  const std::size_t later = index_of(claim.later);
  if (earlier == lines.size()) return {.missing = claim.earlier};
  if (later == lines.size()) return {.missing = claim.later};

  constexpr std::size_t most_events = 100'000;
  const Trace trace = trace_run(simulation, against.schedule, bounds, most_events).trace;
  const JobId instead = job_printing(trace, later);
  const JobId claimed = job_printing(trace, earlier);
  if (earlier == later || instead == 0 || claimed == 0) return {};
  return {.mismatch = {.instead = note_job(trace, instead),
                       .claimed = note_job(trace, claimed),
                       .rule = instead == claimed ? nullptr : rule_starting(trace, instead)}};
}

}  // namespace tickwise
