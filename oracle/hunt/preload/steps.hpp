#pragma once

#include "oracle/hunt/preload/actor.hpp"

// A thread's progress, in steps that are the same in each run: what they cost, and which of them are delayed.

namespace tickwise::preload {

struct StepKind {
  Nanos cost;       ///< The time that it always takes.
  Nanos precision;  ///< A shorter computation before it is left for later, so that most steps measure none.
  /// It takes the sum of those that were left. Between two requests, that would be a stall that never happened.
  bool takes_sum;
};

inline constexpr StepKind callback_step{2us, 4ms, false};
inline constexpr StepKind request_step{1us, 4ms, false};
inline constexpr StepKind poll_step{0us, 4ms, true};
inline constexpr StepKind date_step{250ns, 800us, true};
inline constexpr StepKind hrtime_step{250ns, 200us, true};
inline constexpr StepKind file_step{0us, 100us, false};

/// Moves the clock over one step, and the computation before it.
void take_step(Actor& actor, StepKind kind);

/// Moves the clock over the computation since the last step. How often this is called may differ from run to run.
void check_computation(Actor& actor, StepKind kind = request_step);

/// Takes the step of a program that reads a clock.
void step_to_clock_read(Actor& actor, StepKind kind, bool is_internal = false);
/// Whether the next such read is a point.
[[nodiscard]] bool can_delay_clock_read(const Actor& actor);

/// Before a synchronous call on a file, lets the pool get as far as it would have.
void step_to_file_call(Actor& actor);

struct Point {
  EntryKind kind;
  Nanos since;               ///< When its callback was asked for.
  Nanos due;                 ///< When that is to come, if nothing is delayed.
  bool is_internal = false;  ///< It is Node's or the runner's own, and so is not offered for delay.
  int socket = -1;
};

/// Counts a point, and gives its delay.
[[nodiscard]] Nanos pass_point(Actor& actor, const Point& point);

/// Starts to count anew. The first actor on a clock also puts that in the state that the plan has for the scope.
void enter_scope(Actor& actor, ScopeId id);

}  // namespace tickwise::preload
