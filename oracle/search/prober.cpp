#include "oracle/search/prober.hpp"

#include <algorithm>

#include "oracle/search/replay.hpp"
#include "oracle/search/timekeeper.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

const SampleSpace& Prober::targets(const Budget& budget) {
  using namespace std::chrono_literals;
  if (targets_) return *targets_;
  std::vector<Place> places;
  DepartingTimeline timeline(bounds_, [&](const Place& place) {
    if (places.size() < most_places) places.push_back(place);
    return 0;
  });
  Timekeeper keeper(budget);
  const Outcome& usual = simulation_.run(timeline, {.watcher = &keeper});
  if (cut_short(usual)) places.clear();
  // A delay that outlasts the whole run does all that a longer one can, short of a server's own timeouts.
  return targets_.emplace(places, bounds_.pause, std::min<Duration>(usual.time + Bounds::usual_pause, 4s));
}

std::optional<DepartedRun> Prober::run(DepartingTimeline& timeline, const Budget& budget) {
  Timekeeper keeper(budget);
  try {
    const Outcome& outcome = simulation_.run(timeline, {.watcher = &keeper});
    const LagMeter& meter = timeline.meter();
    if (!meter.is_legal()) return std::nullopt;
    if (outcome.end == End::limit) limit_ = outcome.limit;
    if (outcome.end == End::starved) limit_ = starved_limit;
    if (cut_short(outcome) || !goal_.wants_whole(outcome) || goal_.is_left_open_by(outcome)) return std::nullopt;
    return DepartedRun{{.outcome = outcome,
                        .schedule = timeline.schedule(simulation_.host()),
                        .lag = meter.lag(),
                        .pause = meter.pause()},
                       timeline.departures()};
  } catch (const InputError&) {
    return std::nullopt;  // It has reached an API that is not modelled, or the end of a schedule.
  }
}

std::optional<DepartedRun> Prober::run(const DeparturePlan& plan, const Budget& budget) {
  DepartingTimeline timeline(bounds_, by_plan(plan));
  return run(timeline, budget);
}

std::optional<DepartedRun> Prober::run_within_bounds(const DeparturePlan& plan, bool pauses, const Budget& budget) {
  const DepartingTimeline::Decider planned = by_plan(plan);
  DepartingTimeline timeline(pauses ? bounds_ : bounds_.without_pause(), [&](const Place& place) {
    const std::int64_t amount = planned(place);
    if (!place.most || amount <= *place.most) return amount;
    const bool takes_pause = place.may_pause && std::exchange(pauses, false);
    return std::min(amount, *place.most + (takes_pause ? bounds_.pause.count() : 0));
  });
  return run(timeline, budget);
}

}  // namespace tickwise
