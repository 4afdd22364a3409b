#include "oracle/search/seek.hpp"

#include <utility>

#include "oracle/search/sampler.hpp"
#include "oracle/search/stalls.hpp"
#include "oracle/search/witness.hpp"

namespace tickwise {
namespace {

class Seeker {
 public:
  Seeker(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : simulation_(simulation), goal_(goal), options_(options), budget_(budget) {
    if (!options_.bounds.slack) options_.bounds.pause = {};
    sampler_.emplace(simulation, goal, options_);
  }

  Sought seek(bool persists) && {
    const bool may_pause = options_.bounds.pause > Duration::zero();
    seek_unpaused();
    if (!sought_.witness && may_pause && sought_.coverage.complete()) {
      seek_paused();
    } else if (!sought_.witness && !sought_.coverage.complete()) {
      if (persists && budget_.exhausted() == Coverage::Gap::none) {
        sampler_->sample(Sampler::Depth::early, budget_.for_details());
        sampler_->sample(Sampler::Depth::full, budget_.for_sampling(sought_.coverage.gap));
      }
      sought_.witness = sampler_->found(Sampler::Depth::full);
    }
    const std::optional<std::string> limit = sampler_->limit();
    if (limit && sought_.coverage.gap == Coverage::Gap::time_limit)
      sought_.coverage.stop_at(*limit);  // More time would not help.
    sampler_.reset();
    if (sought_.witness) sought_.coverage.omissions.include(sought_.witness->outcome.omissions);
    return std::move(sought_);
  }

 private:
  /// Adds a search, which the sampler may cut short, to what has been sought.
  SearchResult search(const Bounds& bounds) {
    SearchOptions options = options_;
    options.bounds = bounds;
    SearchResult result = sampler_->search_beside(options, budget_);
    const Coverage before = std::exchange(sought_.coverage, result.coverage);
    sought_.coverage.runs += before.runs;
    sought_.coverage.omissions.include(before.omissions);
    if (sought_.coverage.repeats.empty()) sought_.coverage.repeats = before.repeats;
    if (!sought_.coverage.observation) sought_.coverage.observation = before.observation;
    return result;
  }

  void take_first(SearchResult& result, const Bounds& bounds) {
    if (result.found.empty()) return;
    FoundRun& run = result.found.front();
    if (options_.details) sought_.witness = make_witness(simulation_, run.trail, bounds, budget_.for_witnesses());
    if (sought_.witness) return;
    sought_.witness = {.outcome = std::move(run.outcome)};
    if (bounds.pause > Duration::zero())
      sought_.witness->pause = {std::chrono::ceil<std::chrono::milliseconds>(bounds.pause)};
  }

  // An early sample may have ended the search, so it has to count even if the search was quicker.
  void seek_unpaused() {
    SearchResult result = search(options_.bounds.without_pause());
    sought_.miss = std::move(result.miss);
    if (result.found.empty() && result.coverage.complete()) return;
    if (options_.details) sampler_->sample(Sampler::Depth::early, budget_.for_details());
    sought_.witness = sampler_->found(Sampler::Depth::early);
    if (sought_.witness) {
      sought_.coverage = {.runs = 1};
    } else {
      take_first(result, options_.bounds.without_pause());
    }
  }

  // A pause forks a run at each read, so what is cheaper comes first: bounds that allow more, and samples.
  void seek_paused() {
    sought_.only_pause_left = true;
    sampler_->insist_on_pause();
    constexpr std::uint64_t margins_for_more_slack = 4;
    if (is_ruled_out_within(Bounds::any(), budget_.for_attempt()) ||
        is_ruled_out_within(options_.bounds.with_pause_as_slack(), budget_.for_attempt(margins_for_more_slack))) {
      return;
    }
    sampler_->sample(Sampler::Depth::early, budget_.for_details());
    sought_.witness = sampler_->found(Sampler::Depth::early);
    if (sought_.witness) return;
    if (const std::optional<std::string> limit = sampler_->limit()) return sought_.coverage.stop_at(*limit);
    SearchResult result = search(options_.bounds);
    take_first(result, options_.bounds);
    if (!sought_.witness) sought_.witness = sampler_->found(Sampler::Depth::full);
  }

  bool is_ruled_out_within(const Bounds& wider, Budget attempt) {
    attempt.end_when([&] { return sampler_->found(Sampler::Depth::full).has_value(); });
    const SearchResult result = search_within(simulation_, goal_, options_, wider, attempt);
    if (!result.found.empty() || !result.coverage.complete()) return false;
    sought_.coverage.omissions.include(result.coverage.omissions);
    sought_.ruled_out_within = wider;
    return true;
  }

  Simulation& simulation_;
  const Goal& goal_;
  SearchOptions options_;
  Budget& budget_;
  std::optional<Sampler> sampler_;
  Sought sought_;
};

}  // namespace

Sought seek(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget, bool persists) {
  return Seeker{simulation, goal, options, budget}.seek(persists);
}

}  // namespace tickwise
