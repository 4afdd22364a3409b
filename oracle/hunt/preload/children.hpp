#pragma once

#include "oracle/hunt/preload/actor.hpp"

// How a thread comes onto a clock: it opens one, or an actor starts it as a Worker or a child process.

namespace tickwise::preload {

/// Whether this is a Node in a run, into which the library was preloaded.
[[nodiscard]] bool is_preloaded();

/// Makes this thread the first actor on a new clock. Null if that cannot be made.
[[nodiscard]] Actor* become_first_actor();

/// The next thread that this one creates is a Worker, which joins its clock.
void expect_worker();

}  // namespace tickwise::preload
