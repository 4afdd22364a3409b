#pragma once

namespace tickwise {

// What a run of `Simulation::without_time` may throw.

/// The program does something whose result only the model with time can tell.
struct NeedsTime {};

/// The run has found a race, and from now on asks other questions. What the runs so far have covered is void.
struct StartOver {};

}  // namespace tickwise
