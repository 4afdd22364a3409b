#include "oracle/compare/reversal.hpp"

#include "oracle/search/races.hpp"
#include "oracle/search/witness.hpp"

namespace tickwise {

Reversal find_reversal(Simulation& simulation, const PrintsBefore& claim, const Witness& against,
                       const SearchOptions& options) {
  const auto index_of = [&](std::string_view wanted) -> std::optional<std::size_t> {
    std::size_t index = 0;
    for (const std::string_view line : LinesOf{against.outcome.output}) {
      if (line_matches(wanted, line)) return index;
      ++index;
    }
    return std::nullopt;
  };
  const std::optional<std::size_t> earlier = index_of(claim.earlier);
  if (!earlier) return {.missing = claim.earlier};
  const std::optional<std::size_t> later = index_of(claim.later);
  if (!later) return {.missing = claim.later};

  constexpr std::size_t most_events = 100'000;
  const Trace trace = trace_witness(simulation, against, options.bounds, most_events, Budget{options}.for_details());
  const JobId instead = job_printing(trace, *later);
  const JobId claimed = job_printing(trace, *earlier);
  if (earlier == later || instead == 0 || claimed == 0) return {};
  return {.mismatch = {.instead = note_job(trace, instead),
                       .claimed = note_job(trace, claimed),
                       .rule = instead == claimed ? nullptr : rule_starting(trace, instead)}};
}

}  // namespace tickwise
