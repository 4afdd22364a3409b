#pragma once

#include "oracle/search/findings.hpp"
#include "oracle/search/time/question.hpp"
#include "sim/core/kept_trace.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Solves a path's constraints for concrete times, and confirms them by running the program on those.
/// A trail that stops early is carried on with the first possible answers. The lag is that of this one solution.
[[nodiscard]] Witness make_witness(Simulation& simulation, const Trail& trail, const Bounds& bounds);

/// The first events of a path, carried on in the same way. Their times mean nothing.
[[nodiscard]] Trace trace_path(Simulation& simulation, const Trail& trail, const Bounds& bounds,
                               std::size_t max_events);

/// The run that is never late. Its schedule holds however long it goes on.
[[nodiscard]] Witness earliest_witness(Simulation& simulation);

/// A witness for the path that a seed takes.
[[nodiscard]] Witness make_witness(Simulation& simulation, Seed seed, const Bounds& bounds);

/// Whether the constraints of a path have a solution. Those of a concrete run may have none, since it rounds its costs.
[[nodiscard]] bool is_possible(Simulation& simulation, const Trail& trail, const Bounds& bounds);

}  // namespace tickwise
