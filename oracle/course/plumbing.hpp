#pragma once

#include "sim/core/kept_trace.hpp"

namespace tickwise {

/// Takes out of a trace the jobs that would only puzzle a learner: the runtime's own that do nothing, such as the
/// press of a click that nobody listens for. A task whose whole purpose is to call one callback becomes that callback,
/// and an error comes before the end of the callback that throws it.
void drop_plumbing(Trace& trace);

}  // namespace tickwise
