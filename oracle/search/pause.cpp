#include "oracle/search/pause.hpp"

#include <algorithm>
#include <utility>

#include "oracle/search/replay.hpp"
#include "oracle/search/search.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "oracle/search/witness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

class PauseSearch {
 public:
  PauseSearch(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : simulation_(simulation), goal_(goal), options_(options), bounds_(options.bounds), budget_(budget) {}

  // A pause forks a run at each read, so what is cheaper comes first: bounds that allow more, and single runs.
  PausedRuns search(const Coverage& unpaused) && {
    runs_.coverage = unpaused;
    constexpr std::uint64_t margins_for_more_slack = 4;
    if (unpaused.complete() &&
        (is_ruled_out_within(Bounds::any(), budget_.for_attempt()) ||
         is_ruled_out_within(bounds_.with_pause_as_slack(), budget_.for_attempt(margins_for_more_slack)))) {
      return std::move(runs_);
    }
    sample(budget_.for_details());
    if (!found_ && unpaused.complete() && !sampled_limit_) {
      search_exactly(budget_);
    } else if (!found_ && (unpaused.complete() || unpaused.gap == Coverage::Gap::observation)) {
      // There can be no proof, but there may be a witness.
      Budget attempt = budget_.for_attempt();
      search_exactly(attempt);
      runs_.coverage.gap = unpaused.gap;
      if (sampled_limit_) runs_.coverage.stop_at(*sampled_limit_);
    }
    if (found_) make_least_witness();
    return std::move(runs_);
  }

 private:
  /// Empty and unfinished if a run reaches an API that is not modelled, which a legal run may not.
  SearchResult probe(const Bounds& bounds, Budget& budget) {
    SearchOptions options = options_;
    options.bounds = bounds;
    options.on_progress = nullptr;
    try {
      return search_paths(simulation_, goal_, options, budget);
    } catch (const Unsupported&) {
      return {.coverage = {.gap = Coverage::Gap::run_limit}};
    }
  }

  bool is_ruled_out_within(const Bounds& wider, Budget attempt) {
    const SearchResult result = probe(wider, attempt);
    if (!result.found.empty() || !result.coverage.complete()) return false;
    runs_.coverage.omissions.include(result.coverage.omissions);
    runs_.ruled_out_within = wider;
    return true;
  }

  /// Pauses the usual run at some of its places, spread evenly.
  void sample(Budget budget) {
    constexpr std::uint64_t most_places = 256;
    constexpr std::uint64_t steps_per_answer = 12;
    SeededTimeline guide(0, bounds_);
    GuidedTimeline timeline(guide, bounds_);
    if (budget.exhausted() != Coverage::Gap::none) return;
    if (const Outcome* usual = run_in_time(simulation_, timeline, budget); usual == nullptr || cut_short(*usual))
      return;
    const std::uint64_t places = timeline.places_to_pause();
    const std::uint64_t tries = std::min(places, most_places);
    for (std::uint64_t tried = 0; tried < tries && budget.exhausted() == Coverage::Gap::none; ++tried) {
      timeline.pause_at(tried * places / tries);
      const Outcome* outcome = run_in_time(simulation_, timeline, budget);
      if (outcome == nullptr) runs_.coverage.repeats = budget.repeats();
      if (outcome != nullptr && outcome->end == End::limit) sampled_limit_ = outcome->limit;
      if (outcome == nullptr || cut_short(*outcome)) return;
      budget.spend(steps_per_answer * timeline.trail().size());
      if (!goal_.wants_whole(*outcome) || goal_.is_left_open_by(*outcome)) continue;
      FoundRun run{*outcome, timeline.trail()};
      if (!is_possible(simulation_, run.trail, bounds_, budget)) continue;
      found_ = std::move(run);
      return;
    }
  }

  void search_exactly(Budget& budget) {
    SearchResult result = search_paths(simulation_, goal_, options_, budget);
    result.coverage.runs += runs_.coverage.runs;
    result.coverage.omissions.include(runs_.coverage.omissions);
    if (result.coverage.repeats.empty()) result.coverage.repeats = runs_.coverage.repeats;
    if (!result.coverage.observation) result.coverage.observation = runs_.coverage.observation;
    runs_.coverage = std::move(result.coverage);
    if (!result.found.empty()) found_ = std::move(result.found.front());
  }

  void make_least_witness() {
    using std::chrono::milliseconds;
    runs_.coverage.omissions.include(found_->outcome.omissions);
    if (options_.details) runs_.witness = make_witness(simulation_, found_->trail, bounds_, budget_.for_witnesses());
    if (!runs_.witness) {
      runs_.witness = {.outcome = found_->outcome, .pause = Pause{std::chrono::ceil<milliseconds>(bounds_.pause)}};
      return;
    }
    Budget budget = budget_.for_margin();
    for (milliseconds too_short{0}; runs_.witness->pause;) {
      Pause& pause = *runs_.witness->pause;
      pause.is_least = pause.length <= too_short + milliseconds{1};
      if (pause.is_least) return;
      const milliseconds length = (too_short + pause.length) / 2;
      const Bounds shorter{bounds_.slack, bounds_.latency, length};
      const SearchResult result = probe(shorter, budget);
      if (result.found.empty() && !result.finished()) return;
      if (result.found.empty()) {
        too_short = length;
      } else if (auto witness = make_witness(simulation_, result.found.front().trail, shorter, budget)) {
        runs_.witness = std::move(witness);
      } else {
        return;
      }
    }
  }

  Simulation& simulation_;
  Goal goal_;
  const SearchOptions& options_;
  Bounds bounds_;
  Budget& budget_;
  PausedRuns runs_;
  std::optional<FoundRun> found_;
  std::optional<std::string> sampled_limit_;  ///< One that a paused run met.
};

}  // namespace

PausedRuns search_with_pause(Simulation& simulation, const Goal& goal, const SearchOptions& options,
                             const Coverage& unpaused, Budget& budget) {
  return PauseSearch{simulation, goal, options, budget}.search(unpaused);
}

}  // namespace tickwise
