#include "oracle/compare/compare.hpp"

#include <algorithm>

#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"

namespace tickwise {
namespace {

using Side = Comparison::Side;

std::optional<std::size_t> first_difference(const Outcome& left, const Outcome& right) {
  const auto [left_end, right_end] = std::ranges::mismatch(left.output, right.output);
  const bool same_lines = left_end == left.output.end() && right_end == right.output.end();
  if (same_lines && left.exit_code == right.exit_code && left.errors.empty() == right.errors.empty()) return {};
  return std::count(left.output.begin(), left_end, '\n');
}

void explain_line(Side& side, Simulation& simulation, const Setup& setup, const Comparison& comparison) {
  constexpr std::size_t most_events = 100'000;
  const TracedRun run = trace_run(simulation, comparison.seed, setup.bounds, most_events);
  const JobId job = job_printing(run.trace, *comparison.difference);
  if (job == 0) return;
  side.printer = note_job(run.trace, job);
  side.rule = rule_starting(run.trace, job);
}

}  // namespace

Comparison compare_hosts(const Source& source, const std::vector<Host>& hosts, const Setup& setup, Seed seed) {
  Comparison comparison{.seed = seed, .sides = std::vector<Side>(hosts.size())};
  std::vector<std::pair<Side*, std::unique_ptr<Simulation>>> ran;
  for (std::size_t index = 0; index < hosts.size(); ++index) {
    Side& side = comparison.sides[index];
    side.host = hosts[index];
    try {
      std::unique_ptr<Simulation> simulation = source.simulate(side.host, setup.limits);
      side.outcome = replay(*simulation, seed, setup.bounds);
      ran.emplace_back(&side, std::move(simulation));
    } catch (const InputError& error) {
      side.refusal = error;
    }
  }
  if (ran.empty()) throw InputError(*comparison.sides.front().refusal);

  for (const auto& [side, simulation] : ran) {
    const auto line = first_difference(ran.front().first->outcome, side->outcome);
    if (line) comparison.difference = std::min(*line, comparison.difference.value_or(*line));
  }
  for (const auto& [side, simulation] : ran) {
    if (comparison.difference) explain_line(*side, *simulation, setup, comparison);
  }
  return comparison;
}

}  // namespace tickwise
