#pragma once

namespace tickwise {

// What a run of `Simulation::without_time` may throw.

/// The program does something whose result only the model with time can tell.
struct NeedsTime {};

/// The run has found a race, and from now on asks other questions. What the runs so far have covered is void.
struct StartOver {};

/// The rest of the run is that of another, which is searched.
struct Searched {};

}  // namespace tickwise
