#pragma once

#include <atomic>

namespace tickwise {

/// Set once a signal has been caught.
[[nodiscard]] const std::atomic<bool>* interrupt_flag();

/// From now on the first Ctrl-C only sets that flag, which it returns, and the second ends the process.
[[nodiscard]] const std::atomic<bool>* catch_interrupt();

/// From now on Ctrl-C, a hang-up and SIGTERM only set that flag, so that a real runtime can be cleared away.
[[nodiscard]] const std::atomic<bool>* catch_termination();

/// Gives Ctrl-C its usual meaning again, unless it has been pressed already.
void release_interrupt();

/// Ends the process as the signal that was caught would have, so that a shell loop around it ends too.
void quit_by_interrupt();

}  // namespace tickwise
