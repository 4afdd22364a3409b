#include "oracle/search/variations.hpp"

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

void Variations::advance(Harvest& harvest) {
  const std::vector<FoundRun>& found = harvest.result().found;
  if (seeded_steps_ <= hastened_steps_ || (schedule_.answers.empty() && hastened_ == found.size())) {
    SeededTimeline guide(seed_++, bounds_);
    seeded_steps_ += try_run(guide, harvest);
  } else if (schedule_.answers.empty()) {
    const Trail& trail = found[hastened_++].trail;
    hastened_steps_ += 4 * steps_per_answer * trail.size();
    schedule_ = make_witness(simulation_, trail, bounds_).schedule;
    schedule_.questions *= most_growth;
  } else {
    schedule_.answers.pop_back();
    ScheduleTimeline guide(schedule_);
    hastened_steps_ += try_run(guide, harvest);
  }
}

std::uint64_t Variations::try_run(Timeline& guide, Harvest& harvest) {
  GuidedTimeline timeline(guide, bounds_);
  Timekeeper keeper(budget_);
  try {
    const Outcome outcome = simulation_.run(timeline, {.watcher = &keeper});
    const bool is_new = !cut_short(outcome) && !harvest.has_found(outcome);
    if (is_new && is_possible(simulation_, timeline.trail(), bounds_)) {
      harvest.begin_run();
      harvest.end_run(outcome, timeline.trail());
    }
  } catch (const InputError&) {
    // The schedule has run out of questions.
  } catch (const Timekeeper::Abandoned&) {
    // The search sees for itself that time is up.
  }
  return steps_per_variation + steps_per_answer * timeline.trail().size();
}

}  // namespace tickwise
