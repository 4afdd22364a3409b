#include "oracle/search/stalls.hpp"

#include <algorithm>

#include "oracle/search/order_index.hpp"
#include "oracle/search/search.hpp"
#include "oracle/search/witness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// Searches one program under other slacks than the user's.
class SlackProbe {
 public:
  SlackProbe(Simulation& simulation, const Goal& goal, SearchOptions options)
      : simulation_(simulation), goal_(goal), options_(std::move(options)) {}

  SearchResult search(std::optional<Duration> slack, Budget& budget) {
    options_.bounds.slack = slack;
    return search_within(simulation_, goal_, options_, options_.bounds, budget);
  }

  /// For a run that the last search found, unless time is up.
  std::optional<Witness> witness(const FoundRun& run, const Budget& budget) {
    return make_witness(simulation_, run.trail, options_.bounds, budget);
  }

 private:
  Simulation& simulation_;
  const Goal& goal_;
  SearchOptions options_;
};

/// The slack to try next for a lag between `least` and `most`. A witness's own lag is often the least, so every other
/// try is just below that; the ones between halve the range.
milliseconds next_slack(milliseconds least, milliseconds most, int round) {
  return round % 2 == 0 ? most - 1ms : (least + most - 1ms) / 2;
}

}  // namespace

SearchResult search_within(Simulation& simulation, const Goal& goal, SearchOptions options, const Bounds& bounds,
                           Budget& budget) {
  options.bounds = bounds;
  options.on_progress = nullptr;
  try {
    return search_paths(simulation, goal, options, budget);
  } catch (const Unsupported&) {
    return {.coverage = {.gap = Coverage::Gap::run_limit}};
  }
}

void shorten_pause(Simulation& simulation, const Goal& goal, Witness& witness, const SearchOptions& options,
                   Budget budget) {
  milliseconds least = 1ms;
  for (int round = 0; witness.pause; ++round) {
    witness.pause->is_least = witness.pause->length <= least;
    if (witness.pause->is_least) return;
    const milliseconds length = next_slack(least, witness.pause->length, round);
    const Bounds shorter{options.bounds.slack, options.bounds.latency, length};
    const SearchResult result = search_within(simulation, goal, options, shorter, budget);
    if (result.found.empty() && !result.finished()) return;
    if (result.found.empty()) {
      least = length + 1ms;
    } else if (auto lower = make_witness(simulation, result.found.front().trail, shorter, budget)) {
      witness = std::move(*lower);
    } else {
      return;
    }
  }
}

void lower_lags(Simulation& simulation, const Goal& goal, std::span<Witness> witnesses, const SearchOptions& options,
                Budget budget) {
  SlackProbe probe(simulation, goal, options);
  OrderIndex index;
  for (const Witness& witness : witnesses) index.add(witness.outcome);
  std::vector<milliseconds> least(witnesses.size(), 0ms);
  for (int round = -1;; ++round) {
    std::optional<std::size_t> open;
    for (std::size_t number = 0; number < witnesses.size(); ++number) {
      const milliseconds lag = witnesses[number].lag;
      if (least[number] < lag && (!open || lag < witnesses[*open].lag)) open = number;
    }
    if (!open) return;
    const milliseconds slack = round < 0 ? 0ms : next_slack(least[*open], witnesses[*open].lag, round);
    const SearchResult result = probe.search(slack, budget);
    for (const FoundRun& run : result.found) {
      const std::optional<std::size_t> number = index.find(run.outcome);
      if (!number || witnesses[*number].lag <= slack) continue;
      std::optional<Witness> lower = probe.witness(run, budget);
      if (!lower || budget.abandons_run(true)) return;
      lower->seed = witnesses[*number].seed;
      witnesses[*number] = std::move(*lower);
    }
    if (!result.finished()) return;
    for (std::size_t number = 0; number < witnesses.size(); ++number) {
      if (witnesses[number].lag > slack) least[number] = std::max(least[number], slack + 1ms);
    }
  }
}

Margin find_margin(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget budget) {
  if (!options.bounds.slack) return {};
  budget.limit_effort(options.margin_effort_limit);
  SlackProbe probe(simulation, goal, options);
  Margin margin{Margin::Kind::at_least, std::chrono::floor<milliseconds>(*options.bounds.slack) + 1ms};
  Budget unbounded_budget = budget;
  const SearchResult unbounded = probe.search(std::nullopt, unbounded_budget);
  if (unbounded.found.empty() && unbounded.coverage.complete()) return {};
  if (!unbounded.found.empty()) margin.witness = probe.witness(unbounded.found.front(), budget);

  // With no witness to come down from, go up in doublings, but not past an hour.
  for (int round = 0; margin.witness ? margin.stall < margin.witness->lag : margin.stall < 1h; ++round) {
    milliseconds slack = margin.witness ? next_slack(margin.stall, margin.witness->lag, round) : 2 * margin.stall;
    // A stall of many seconds sets off a server's own timeouts and is dear to search, so first make sure of one.
    if (margin.witness && margin.witness->lag > 10s && margin.stall < 1s) slack = 999ms;
    const SearchResult result = probe.search(slack, budget);
    if (!result.found.empty()) {
      std::optional<Witness> shorter = probe.witness(result.found.front(), budget);
      if (!shorter) return margin;
      margin.witness = std::move(shorter);
    } else if (result.coverage.complete()) {
      margin.stall = slack + 1ms;
    } else {
      return margin;
    }
  }
  if (margin.witness) {
    margin.kind = Margin::Kind::exact;
    margin.witness->lag = margin.stall;
  }
  return margin;
}

}  // namespace tickwise
