#include "oracle/search/search.hpp"

#include "oracle/search/one_order.hpp"
#include "oracle/search/path_search.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/shortcut.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "oracle/search/variations.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// False if that is not quick to show.
bool has_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget, Omissions& omissions) {
  if (has_one_order_when_hurried(simulation, options.bounds, budget)) return true;
  Budget trial = budget.for_details();
  const bool has_one = relaxed_search_finds_one_order(simulation, options, trial, omissions);
  budget.spend(trial.spent());
  return has_one;
}

SearchResult harvest_usual_run(Simulation& simulation, const Goal& goal, const Bounds& bounds, const Budget& budget) {
  SeededTimeline guide(0, bounds);
  GuidedTimeline timeline(guide, bounds);
  const Outcome* outcome = run_in_time(simulation, timeline, budget);
  if (outcome == nullptr) return {.coverage = {.gap = budget.exhausted(), .runs = 1}};
  Harvest harvest(goal);
  harvest.add(*outcome, timeline.trail());
  ++harvest.result().coverage.runs;
  return std::move(harvest.result());
}

/// If the usual run passes a limit while it can still matter, no search can finish. A concrete run finds that out far
/// sooner than a symbolic one.
std::optional<SearchResult> give_up_if_endless(Simulation& simulation, Goal goal, const Bounds& bounds,
                                               Budget& budget) {
  if (budget.usual_run_ends()) return std::nullopt;
  const std::optional<Outcome> usual = usual_run_in_time(simulation, bounds, budget);
  if (usual && usual->end != End::limit) budget.note_usual_run_ends();
  if (!usual || usual->end != End::limit || !goal.follow(usual->output)) return std::nullopt;
  SearchResult result{.coverage = {.runs = 1}};
  result.coverage.stop_at(usual->limit);
  return result;
}

SearchResult run_paths(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget) {
  constexpr std::uint64_t steps_of_short_search = 20'000;
  PathSearch exact(simulation, goal, options, budget, PathSearch::Kind::exact);
  Shortcut shortcut(simulation, goal, options, budget);
  for (bool is_long = false; exact.advance();) {
    if (!options.prune || exact.is_over() || exact.steps() < steps_of_short_search) continue;
    if (!std::exchange(is_long, true) && exact.harvest().result().found.size() <= 1) {
      if (auto endless = give_up_if_endless(simulation, goal, options.bounds, budget)) return std::move(*endless);
      if (has_one_order(simulation, options, budget, exact.coverage().omissions)) {
        SearchResult result = harvest_usual_run(simulation, goal, options.bounds, budget);
        result.coverage.omissions.include(exact.coverage().omissions);
        return result;
      }
    }
    if (shortcut.proves_finished(exact)) break;
  }
  SearchResult result = exact.finish();
  result.coverage.runs += shortcut.runs();
  return result;
}

constexpr auto values = static_cast<std::size_t>(Detail::values);

/// Starts over whenever a run needs a detail that is ignored. Nothing if that is the value of a number.
std::optional<SearchResult> search_heeding(Simulation& simulation, const Goal& goal, SearchOptions& options,
                                           Budget& budget) {
  while (true) {
    try {
      return run_paths(simulation, goal, options, budget);
    } catch (const PathSearch::Long&) {
      if (auto endless = give_up_if_endless(simulation, goal, options.bounds, budget)) return std::move(*endless);
    } catch (const PathSearch::Needs& needs) {
      if (needs.detail == Detail::values) return std::nullopt;
      options.ignored.reset(static_cast<std::size_t>(needs.detail));
    }
  }
}

/// What the runs can show at most, whatever the numbers are. Nothing if that search does not finish.
std::optional<SearchResult> approximate(Simulation& simulation, const Goal& goal, SearchOptions options,
                                        Budget& budget) {
  constexpr std::uint64_t margins = 4;
  constexpr std::uint64_t most_orders = 1000;
  options.approximates = true;
  options.max_orders = std::min(options.max_orders, most_orders);
  Budget attempt = budget.for_attempt(margins);
  std::optional<SearchResult> bound;
  try {
    bound = search_heeding(simulation, goal, options, attempt);
  } catch (const Unsupported&) {
    // It may be that no legal run reaches that API.
  }
  budget.spend(attempt.spent());
  const bool is_cut_short = bound && goal.wants_one() && !bound->found.empty();
  return bound && bound->coverage.complete() && !is_cut_short ? bound : std::nullopt;
}

/// The search is exact if real runs have all the orders of `bound`.
std::optional<SearchResult> confirm(const SearchResult& bound, Simulation& simulation, const Goal& goal,
                                    SearchOptions options, const Budget& budget) {
  options.ignored.reset();
  Budget attempt = budget.for_details();
  Variations variations(simulation, goal, options, attempt);
  Harvest real(goal);
  SearchResult& result = real.result();
  const auto is_real = [&](const FoundRun& run) { return real.has_found(run.outcome); };
  const auto misses_alike = [&] { return !goal.rewards_progress() || result.miss.is_like(bound.miss); };
  while (!(std::ranges::all_of(bound.found, is_real) && misses_alike()) && variations.advance(real)) {
  }
  const bool are_same = std::ranges::all_of(bound.found, is_real) && result.found.size() == bound.found.size();
  if (!are_same || !result.coverage.complete()) return std::nullopt;
  result.miss.is_known = result.miss.lines == bound.miss.lines;
  result.coverage = {.runs = bound.coverage.runs, .omissions = bound.coverage.omissions};
  return std::move(result);
}

/// Tries some values of each number. More time could not make that exact, so it gets little.
SearchResult sample_values(Simulation& simulation, const Goal& goal, SearchOptions options, Budget& budget) {
  options.ignored.reset(values);
  Budget attempt = budget.for_sampling(Coverage::Gap::observation);
  SearchResult result = search_heeding(simulation, goal, options, attempt).value();
  budget.spend(attempt.spent());
  if (result.coverage.gap == Coverage::Gap::time_limit && result.coverage.observation)
    result.coverage.gap = Coverage::Gap::observation;
  return result;
}

}  // namespace

SearchResult search_paths(Simulation& simulation, const Goal& goal, const SearchOptions& asked, Budget& budget) {
  SearchOptions options = asked;
  options.ignored.set().set(static_cast<std::size_t>(Detail::printed_numbers), goal.is_about_a_claim());
  options.ignored.set(values, options.prune);
  if (options.prune && has_only_timers_in_line(simulation, budget)) {
    return harvest_usual_run(simulation, goal, options.bounds, budget);
  }
  std::optional<SearchResult> result = search_heeding(simulation, goal, options, budget);
  if (result) return std::move(*result);
  if (const auto bound = approximate(simulation, goal, options, budget))
    result = confirm(*bound, simulation, goal, options, budget);
  return result ? std::move(*result) : sample_values(simulation, goal, options, budget);
}

}  // namespace tickwise
