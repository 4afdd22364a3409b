#include "oracle/compare/compare.hpp"

#include <algorithm>
#include <set>

#include "oracle/compare/missing_names.hpp"
#include "oracle/compare/opinions.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/text/lines.hpp"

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

/// False if the run was long and had used a missing name. The side's outcome is then only its start.
bool run_unless_foreign(Side& side, Simulation& simulation, Seed seed, const Bounds& bounds) {
  const Budget unhurried({.time_limit = std::chrono::years{1}});
  NameWatcher watcher(unhurried);
  try {
    side.outcome = replay(simulation, seed, bounds, {.watcher = &watcher});
    return true;
  } catch (const Timekeeper::Abandoned&) {
    side.outcome = watcher.last_seen();
    return false;
  }
}

/// A script that trips over a name which the other family defines is not written for this one.
void refuse_foreign_scripts(std::vector<Side>& sides) {
  for (Side& side : sides) {
    const Thrown* const error = missing_name(side.outcome);
    const auto defines_it = [&](const Side& other) {
      return other.host.family != side.host.family && !other.refusal && missing_name(other.outcome) == nullptr;
    };
    if (error == nullptr || std::ranges::none_of(sides, defines_it)) continue;
    side = {.host = side.host, .refusal = InputError(error->site, error->text)};
  }
}

/// Tells a race from a real difference between hosts.
void find_other_orders(Side& side, Simulation& simulation, const Setup& setup, const Comparison& comparison) {
  // The search is brief, and could not follow a longer output to its end.
  constexpr std::size_t most_lines = 100'000;
  const auto can_follow = [](const Outcome& outcome) {
    return !cut_short(outcome) && count_lines(outcome.output) <= most_lines;
  };
  if (!can_follow(side.outcome)) return;
  const auto verdict_on = [&](const Outcome& outcome) {
    const PrintsExactly claim{LineList::of(outcome.output), outcome.exit_code};
    return check(simulation, claim, side_search(setup.bounds), Burden::one_witness);
  };
  side.has_other_orders = verdict_on(side.outcome).against_claim.has_value();
  for (const Side& other : comparison.sides) {
    if (!side.has_other_orders || other.refusal || other.outcome.output == side.outcome.output) continue;
    if (can_follow(other.outcome) && verdict_on(other.outcome).for_claim) side.also_allows.push_back(other.host);
  }
}

}  // namespace

Comparison compare_hosts(const Source& source, const std::vector<Host>& hosts, const Setup& setup, Seed seed) {
  Comparison comparison{.seed = seed, .sides = std::vector<Side>(hosts.size())};
  std::vector<std::pair<Side*, std::unique_ptr<Simulation>>> ran;
  std::set<const Side*> unfinished;
  for (std::size_t index = 0; index < hosts.size(); ++index) {
    Side& side = comparison.sides[index];
    side.host = hosts[index];
    try {
      std::unique_ptr<Simulation> simulation = source.simulate(side.host, setup.limits);
      if (!run_unless_foreign(side, *simulation, seed, setup.bounds)) unfinished.insert(&side);
      ran.emplace_back(&side, std::move(simulation));
    } catch (const InputError& error) {
      side.refusal = error;
    }
  }
  refuse_foreign_scripts(comparison.sides);
  std::erase_if(ran, [](const auto& entry) { return entry.first->refusal.has_value(); });
  if (ran.empty()) throw InputError(*comparison.sides.front().refusal);

  for (const auto& [side, simulation] : ran) {
    if (unfinished.contains(side)) side->outcome = replay(*simulation, seed, setup.bounds);
    const auto line = first_difference(ran.front().first->outcome, side->outcome);
    if (line) comparison.difference = std::min(*line, comparison.difference.value_or(*line));
  }
  for (const auto& [side, simulation] : ran) {
    if (comparison.difference) explain_line(*side, *simulation, setup, comparison);
    find_other_orders(*side, *simulation, setup, comparison);
  }
  return comparison;
}

}  // namespace tickwise
