#include "oracle/search/search.hpp"

#include "oracle/search/one_order.hpp"
#include "oracle/search/path_search.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/shortcut.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

SearchResult run_paths(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget,
                       PathSearch::Kind kind) {
  PathSearch exact(simulation, goal, options, budget, kind);
  Shortcut shortcut(simulation, goal, options, budget);
  while (exact.advance()) {
    if (options.prune && !exact.covered_all() && shortcut.proves_finished(exact)) break;
  }
  SearchResult result = exact.finish();
  result.coverage.runs += shortcut.runs();
  return result;
}

/// False if that is not quick to show.
bool has_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget) {
  if (has_one_order_when_hurried(simulation, options.bounds, budget)) return true;
  Budget trial = budget.for_details();
  const bool has_one = relaxed_search_finds_one_order(simulation, options, trial);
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

SearchResult search_as(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget,
                       PathSearch::Kind& kind) {
  while (true) {
    try {
      return run_paths(simulation, goal, options, budget, kind);
    } catch (const PathSearch::Costly&) {
      if (auto endless = give_up_if_endless(simulation, goal, options.bounds, budget)) return std::move(*endless);
      if (has_one_order(simulation, options, budget)) {
        return harvest_usual_run(simulation, goal, options.bounds, budget);
      }
      kind = PathSearch::Kind::exact;
    } catch (const PathSearch::Long&) {
      if (auto endless = give_up_if_endless(simulation, goal, options.bounds, budget)) return std::move(*endless);
    }
  }
}

}  // namespace

SearchResult search_paths(Simulation& simulation, const Goal& goal, const SearchOptions& asked, Budget& budget) {
  SearchOptions options = asked;
  options.ignored.set().set(static_cast<std::size_t>(Detail::printed_numbers), goal.is_about_a_claim());
  if (options.prune && has_only_timers_in_line(simulation, budget)) {
    return harvest_usual_run(simulation, goal, options.bounds, budget);
  }
  for (PathSearch::Kind kind = options.prune ? PathSearch::Kind::wary : PathSearch::Kind::exact;;) {
    try {
      return search_as(simulation, goal, options, budget, kind);
    } catch (const PathSearch::Needs& needs) {
      options.ignored.reset(static_cast<std::size_t>(needs.detail));
    }
  }
}

}  // namespace tickwise
