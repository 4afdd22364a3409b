#pragma once

#include <atomic>

namespace tickwise {

/// From now on the first Ctrl-C only sets the flag returned, and the second ends the process.
[[nodiscard]] const std::atomic<bool>* catch_interrupt();

/// From now on Ctrl-C, a hang-up and SIGTERM only set that flag, so that a real runtime can be cleared away.
[[nodiscard]] const std::atomic<bool>* catch_termination();

}  // namespace tickwise
