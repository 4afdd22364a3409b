#pragma once

#include <optional>
#include <variant>

#include "oracle/search/findings.hpp"
#include "oracle/search/schedule.hpp"
#include "oracle/search/time/departing_timeline.hpp"
#include "sim/core/kept_trace.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// What picks one run. Bounds apply to a seed; a schedule brings its own times.
using RunKey = std::variant<Seed, Schedule>;

/// Its schedule, or else its seed, if it has either.
[[nodiscard]] std::optional<RunKey> key_of(const Witness& witness);

/// Runs once. Throws an InputError if a schedule does not fit the program or its host.
const Outcome& replay(Simulation& simulation, const RunKey& key, const Bounds& bounds, const Listeners& listeners = {});

/// The same run, with all its events sent to the tracer, and a `raced` event wherever the bounds allowed another
/// outcome.
const Outcome& replay_with_races(Simulation& simulation, const RunKey& key, const Bounds& bounds,
                                 const Listeners& listeners);

inline constexpr std::string_view departure_words = "departs from the usual run: ";

/// The note by which a trace tells of a departure. It starts with those words.
[[nodiscard]] TraceEvent departure_event(const Departure& departure, Duration now);

/// Whether a limit or starvation stopped the run.
[[nodiscard]] inline bool cut_short(const Outcome& outcome) {
  return outcome.end == End::starved || outcome.end == End::limit;
}

struct TracedRun {
  Outcome outcome;
  Trace trace;
  bool truncated = false;  ///< The run had more events than were kept.
};

/// `replay_with_races`, keeping the first `max_events` events. `details` is that of Listeners.
[[nodiscard]] TracedRun trace_run(Simulation& simulation, const RunKey& key, const Bounds& bounds,
                                  std::size_t max_events = 1'000'000, bool details = false);

}  // namespace tickwise
