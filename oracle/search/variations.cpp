#include "oracle/search/variations.hpp"

#include <algorithm>
#include <numeric>

#include "oracle/search/replay.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "oracle/search/witness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// A run that is never late does more in the same time, and a loop that polls may then turn for ever.
constexpr std::uint64_t most_growth = 16;
constexpr std::uint64_t steps_per_variation = 500;
constexpr std::uint64_t steps_per_answer = 12;

}  // namespace

std::uint64_t Variations::steps() const { return std::reduce(steps_.begin(), steps_.end()); }

bool Variations::advance(Harvest& harvest) {
  if (budget_.exhausted() != Coverage::Gap::none) return false;
  constexpr std::array ways{&Variations::try_seed, &Variations::hasten, &Variations::search_contrarily};
  const auto way = static_cast<std::size_t>(std::ranges::min_element(steps_) - steps_.begin());
  steps_.at(way) += steps_per_variation + (this->*ways.at(way))(harvest);
  return true;
}

std::uint64_t Variations::try_seed(Harvest& harvest) {
  SeededTimeline guide(seed_++, bounds_);
  return try_run(guide, harvest);
}

std::uint64_t Variations::hasten(Harvest& harvest) {
  if (!schedule_.answers.empty()) {
    schedule_.answers.pop_back();
    ScheduleTimeline guide(schedule_);
    return try_run(guide, harvest);
  }
  const std::vector<FoundRun>& found = harvest.result().found;
  if (hastened_ == found.size() || !has_real_trails_) return 0;
  const Trail& trail = found[hastened_++].trail;
  if (auto witness = make_witness(simulation_, trail, bounds_, budget_)) schedule_ = std::move(witness->schedule);
  schedule_.questions *= most_growth;
  return 4 * steps_per_answer * trail.size();
}

std::uint64_t Variations::search_contrarily(Harvest& harvest) {
  const std::vector<FoundRun>& found = contrary_.harvest().result().found;
  const std::size_t known = found.size();
  const std::uint64_t steps = contrary_.steps();
  contrary_.advance();
  if (found.size() > known) harvest.add(found.back().outcome, found.back().trail);
  return contrary_.steps() - steps;
}

std::uint64_t Variations::try_run(Timeline& guide, Harvest& harvest) {
  GuidedTimeline timeline(guide, bounds_);
  Timekeeper keeper(budget_);
  try {
    const Outcome outcome = simulation_.run(timeline, {.watcher = &keeper});
    const bool is_new = !cut_short(outcome) && !harvest.has_found(outcome);
    if (is_new && is_possible(simulation_, timeline.trail(), bounds_, budget_)) harvest.add(outcome, timeline.trail());
  } catch (const InputError&) {
    // The schedule has run out of questions.
  } catch (const Timekeeper::Abandoned&) {
    // The search sees for itself that time is up.
  }
  const std::uint64_t steps = steps_per_answer * timeline.trail().size();
  budget_.spend(steps);
  return steps;
}

}  // namespace tickwise
