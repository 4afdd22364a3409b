#pragma once

#include "oracle/search/findings.hpp"
#include "oracle/search/time/question.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Solves a path's constraints for concrete times, and confirms them by running the program on those.
/// A trail that stops early is carried on with the first possible answers. The lag is that of this one solution.
[[nodiscard]] Witness make_witness(Simulation& simulation, const Trail& trail, const Bounds& bounds);

/// The same for the path that a seed takes.
[[nodiscard]] Witness make_witness(Simulation& simulation, Seed seed, const Bounds& bounds);

}  // namespace tickwise
