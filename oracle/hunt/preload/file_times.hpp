#pragma once

#include "oracle/hunt/preload/clock.hpp"

// The kernel stamps files with real time, and they keep those stamps. What `stat` tells an actor is translated.

namespace tickwise::preload {

/// The clock of this thread, or of the pool job that it runs. Null if it has none.
inline PER_THREAD Clock* file_clock;

}  // namespace tickwise::preload
