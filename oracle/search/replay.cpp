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
const Outcome& with_timeline(Host host, const RunKey& key, const Bounds& bounds, RunWith run) {
  if (const Seed* seed = std::get_if<Seed>(&key)) {
    SeededTimeline timeline(*seed, bounds);
    return run(timeline);
  }
  const auto& schedule = std::get<Schedule>(key);
  if (schedule.host != host) {
    throw InputError(
        fmt::format("the schedule was made for {0}, not {1}; pass --host {0}", schedule.host.name, host.name));
  }
  ScheduleTimeline timeline(schedule);
  const Outcome& outcome = run(timeline);
  if (outcome.end != End::until && !cut_short(outcome)) timeline.finish();
  return outcome;
}

}  // namespace

std::optional<RunKey> key_of(const Witness& witness) {
  if (witness.has_schedule()) return witness.schedule;
  return witness.seed;
}

const Outcome& replay(Simulation& simulation, const RunKey& key, const Bounds& bounds, const Listeners& listeners) {
  return with_timeline(simulation.host(), key, bounds,
                       [&](Timeline& timeline) -> const Outcome& { return simulation.run(timeline, listeners); });
}

const Outcome& replay_with_races(Simulation& simulation, const RunKey& key, const Bounds& bounds,
                                 const Listeners& listeners) {
  return with_timeline(simulation.host(), key, bounds, [&](Timeline& guide) -> const Outcome& {
    GuidedTimeline timeline(guide, bounds, listeners);
    return simulation.run(timeline, listeners);
  });
}

TracedRun trace_run(Simulation& simulation, const RunKey& key, const Bounds& bounds, std::size_t max_events) {
  TracedRun run;
  TraceKeeper keeper(max_events);
  run.truncated = !keeper.follow([&] { run.outcome = replay_with_races(simulation, key, bounds, {&keeper}); });
  if (run.truncated) run.outcome = replay(simulation, key, bounds);
  run.trace = keeper.take();
  return run;
}

}  // namespace tickwise
