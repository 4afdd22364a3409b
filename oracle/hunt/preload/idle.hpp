#pragma once

#include "oracle/hunt/preload/actor.hpp"

// When virtual time may pass, and how fast.

namespace tickwise::preload {

/// Spends a turn on which the actor has nothing to do before `wake`. Once all are idle, time moves on: in one jump,
/// or at real speed while something outside is awaited. `epoll` is what the actor waits on, or -1 in a stall.
void spend_idle_turn(Actor& actor, Nanos wake, int epoll);

/// Lets `span` pass while the thread does nothing. The pool and the other threads go on.
void stall(Actor& actor, Nanos span);

/// Tells the library of a thread that is an actor on any clock, and so is not waited for as a helper is.
void note_actor_thread();

}  // namespace tickwise::preload
