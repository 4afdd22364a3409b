#include "oracle/search/replay.hpp"

#include <fmt/core.h>

#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/trace_keeper.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// Calls `run` with the concrete timeline that `key` stands for.
template <typename RunWith>
const Outcome& with_timeline(Host host, const RunKey& key, const Bounds& bounds, Tracer* tracer, RunWith run) {
  if (const Seed* seed = std::get_if<Seed>(&key)) {
    SeededTimeline timeline(*seed, bounds);
    return run(timeline);
  }
  const auto& schedule = std::get<Schedule>(key);
  if (schedule.host != host) {
    throw InputError(
        fmt::format("the schedule was made for {0}, not {1}; pass --host {0}", schedule.host.name, host.name));
  }
  const auto run_all = [&](auto& timeline) -> const Outcome& {
    const Outcome& outcome = run(timeline);
    if (outcome.end != End::until && !cut_short(outcome) && timeline.questions() != schedule.questions)
      reject_schedule();
    return outcome;
  };
  if (schedule.base == Schedule::Base::earliest) {
    ScheduleTimeline timeline(schedule);
    return run_all(timeline);
  }
  const DepartingTimeline::Decider decide = by_schedule(schedule);
  DepartingTimeline timeline(bounds, [&](const Place& place) {
    const std::int64_t amount = decide(place);
    if (amount != 0 && tracer != nullptr) tracer->record(departure_event({place, amount}, timeline.elapsed()));
    return amount;
  });
  return run_all(timeline);
}

}  // namespace

TraceEvent departure_event(const Departure& departure, Duration now) {
  const auto& [place, amount] = departure;
  const std::string by =
      fmt::format("{} ms {}", to_milliseconds(Duration{std::abs(amount)}), amount < 0 ? "less" : "longer");
  const std::string what = place.kind == Place::Kind::work      ? "the thread takes " + by
                           : place.kind == Place::Kind::arrival ? "the wait that begins here takes " + by
                           : place.kind == Place::Kind::random  ? "other random numbers"
                                                                : "a race goes another way";
  return {.time = place.kind == Place::Kind::work ? place.usual : now, .text = std::string{departure_words} + what};
}

std::optional<RunKey> key_of(const Witness& witness) {
  if (witness.has_schedule()) return witness.schedule;
  return witness.seed;
}

const Outcome& replay(Simulation& simulation, const RunKey& key, const Bounds& bounds, const Listeners& listeners) {
  return with_timeline(simulation.host(), key, bounds, nullptr,
                       [&](Timeline& timeline) -> const Outcome& { return simulation.run(timeline, listeners); });
}

const Outcome& replay_with_races(Simulation& simulation, const RunKey& key, const Bounds& bounds,
                                 const Listeners& listeners) {
  return with_timeline(simulation.host(), key, bounds, listeners.tracer, [&](Timeline& guide) -> const Outcome& {
    GuidedTimeline timeline(guide, bounds, listeners);
    return simulation.run(timeline, listeners);
  });
}

TracedRun trace_run(Simulation& simulation, const RunKey& key, const Bounds& bounds, std::size_t max_events,
                    bool details) {
  TracedRun run;
  TraceKeeper keeper(max_events);
  const Listeners listeners{.tracer = &keeper, .details = details};
  run.truncated = !keeper.follow([&] { run.outcome = replay_with_races(simulation, key, bounds, listeners); });
  if (run.truncated) run.outcome = replay(simulation, key, bounds);
  run.trace = keeper.take();
  return run;
}

}  // namespace tickwise
