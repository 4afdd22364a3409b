#pragma once

#include <atomic>

namespace tickwise {

/// From now on the first Ctrl-C only sets the flag returned, and the second ends the process.
[[nodiscard]] const std::atomic<bool>* catch_interrupt();

/// From now on Ctrl-C, a hang-up and SIGTERM only set that flag, so that a real runtime can be cleared away.
[[nodiscard]] const std::atomic<bool>* catch_termination();

/// Gives Ctrl-C its usual meaning again, unless it has been pressed already.
void release_interrupt();

/// Whether a signal that was caught came so long ago that a run which is still going is to be given up.
[[nodiscard]] bool is_interrupt_overdue();

/// Ends the process as the signal that was caught would have, so that a shell loop around it ends too.
void quit_by_interrupt();

}  // namespace tickwise
