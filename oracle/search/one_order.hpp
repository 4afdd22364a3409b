#pragma once

#include "oracle/search/budget.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Whether a single run shows that the program has one order within `bounds`. It takes every timer to be due, and
/// gives up at the first race or rival. That settles any number of timers in time proportional to their number.
[[nodiscard]] bool plainly_has_one_order(Simulation& simulation, const Bounds& bounds, const Budget& budget);

}  // namespace tickwise
