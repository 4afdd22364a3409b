#pragma once

#include <compare>
#include <cstdint>

// What `hunt` and its preloaded library agree on. The library includes nothing else of ours.

namespace tickwise {

/// Names the folder of a run, which holds the two files below and the agent's settings.
inline constexpr const char* run_folder_variable = "TICKWISE_HUNT";
/// Holds the part of NODE_OPTIONS that loads the agent.
inline constexpr const char* agent_option_variable = "TICKWISE_HUNT_AGENT";
/// The run's `PlanEntry`s, sorted, as they lie in memory.
inline constexpr const char* plan_file = "plan";
/// What the run did: a JSON array on each line, whose first item says what it is.
inline constexpr const char* journal_file = "journal";

/// The values are part of plans that users keep, and `agent/names.cjs` has the first ones too.
enum class EntryKind : std::uint32_t {
  // Points that can be delayed. Each kind is counted from 0 in each scope.
  timer_set,    ///< The thread stalls before it sets a timer.
  timer_fire,   ///< It stalls before it calls a timer's callback.
  immediate,    ///< It stalls after the callback that queued an immediate.
  clock_read,   ///< It stalls before it reads a clock.
  job_start,    ///< A pool job does its work late.
  job_result,   ///< A pool job does its work in time, and reports late.
  socket,       ///< A socket is ready late.
  file_call,    ///< The thread stalls before a synchronous call on a file, while pool jobs are under way.
  timer_early,  ///< A timer fires as soon as the loop's whole milliseconds allow, which is under 1 ms too soon.

  // What a run measured in real time, which its replay takes from the plan.
  computation,  ///< How long the thread took up to a step.
  job_time,     ///< How long a pool job took.
  wall_phase,   ///< How far into a second of the wall clock the scope began.

  // How to run a scope.
  replayed,  ///< Measure nothing.
  patient,   ///< Wait for real before each jump of the clock, for this long in all.
};

/// A scope is a test, a hook, a script or a child, known by a hash of its name. Points are counted within it, so a
/// plan does not depend on which tests ran before, or in which process.
using ScopeId = std::uint32_t;
/// What runs between tests, which is never delayed.
inline constexpr ScopeId no_scope = 0;

struct PlanEntry {
  ScopeId scope = no_scope;
  EntryKind kind = EntryKind::timer_set;
  std::uint64_t index = 0;
  std::uint64_t microseconds = 0;

  [[nodiscard]] bool is_delay() const { return kind < EntryKind::computation; }
  /// The same entry with no length.
  [[nodiscard]] PlanEntry place() const { return {scope, kind, index}; }
  auto operator<=>(const PlanEntry&) const = default;
};

}  // namespace tickwise
