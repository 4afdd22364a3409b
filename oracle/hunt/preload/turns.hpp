#pragma once

#include "oracle/hunt/preload/actor.hpp"

// The threads on a clock run one at a time, in a fixed order, so that a run can be repeated.

namespace tickwise::preload {

/// Returns once it is the actor's turn. A holder that has ended, is blocked, or computes without end loses its turn.
void await_turn(Actor& actor);

/// Lets each other thread have a turn.
void pass_turn(Actor& actor);

/// Gives up a seat for good.
void leave_seat(Clock& clock, Seat& seat);

[[nodiscard]] inline bool is_alone(Actor& actor) {
  return actor.clock.seats_used == 1 || actor.clock.count(Seat::State::playing) == 1;
}

}  // namespace tickwise::preload
