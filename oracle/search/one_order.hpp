#pragma once

#include "oracle/search/budget.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Whether a single run shows that the program has one order within `bounds`. It takes every timer to be due, and
/// gives up at the first race or rival. That settles any number of timers in time proportional to their number.
[[nodiscard]] bool has_one_order_when_hurried(Simulation& simulation, const Bounds& bounds, const Budget& budget);

/// Whether a browser's program schedules nothing but timers, each for no less long than those that are waiting. The
/// standard and the engines then allow one order, whatever the bounds. It takes one plain run for each browser.
[[nodiscard]] bool has_only_timers_in_line(Simulation& simulation, const Budget& budget);

}  // namespace tickwise
