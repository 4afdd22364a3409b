#pragma once

#include "oracle/hunt/preload/actor.hpp"

// Tells what is on the clock from what is outside it, and so takes real time.

namespace tickwise::preload {

/// Whether the actor has a connection, a child or a job that may answer at any real time. It records which.
/// `epoll` is what the actor waits on, or -1.
[[nodiscard]] bool awaits_outside(Actor& actor, int epoll);

/// Whether it is a socket that a program opened to talk with a peer, and not its line to its runner.
[[nodiscard]] bool is_program_socket(const Clock& clock, int descriptor);

}  // namespace tickwise::preload
