#pragma once

#include "oracle/hunt/preload/actor.hpp"

// An actor's pool jobs run on libuv's own threads, but one at a time, each at its virtual moment.

namespace tickwise::preload {

/// Runs each job whose time has come, and gives the time of the next.
Nanos run_due_jobs(Actor& actor);

}  // namespace tickwise::preload
