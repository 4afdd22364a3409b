#pragma once

#include <optional>
#include <string>

#include "oracle/search/budget.hpp"
#include "oracle/search/findings.hpp"
#include "oracle/search/time/question.hpp"
#include "sim/core/kept_trace.hpp"
#include "sim/core/simulation.hpp"

// Each of these makes a few runs, and gives nothing if its budget abandons one.

namespace tickwise {

/// Solves a path's constraints for concrete times, and confirms them by running the program on those.
/// A trail that stops early is carried on with the first possible answers. The lag is that of this one solution.
[[nodiscard]] std::optional<Witness> make_witness(Simulation& simulation, const Trail& trail, const Bounds& bounds,
                                                  const Budget& budget);

/// A witness for the path that a seed takes.
[[nodiscard]] std::optional<Witness> make_witness(Simulation& simulation, Seed seed, const Bounds& bounds,
                                                  const Budget& budget);

/// The run that is never late. Its schedule holds however long it goes on.
[[nodiscard]] std::optional<Witness> earliest_witness(Simulation& simulation, const Budget& budget);

/// The first events of a path, carried on with the first possible answers. Their times mean nothing.
[[nodiscard]] Trace trace_path(Simulation& simulation, const Trail& trail, const Bounds& bounds, std::size_t max_events,
                               const Budget& budget);

/// The first events of a witness's run, with its races marked.
[[nodiscard]] Trace trace_witness(Simulation& simulation, const Witness& witness, const Bounds& bounds,
                                  std::size_t max_events, const Budget& budget);

/// What keeps a path going that is carried on for long after its first `callbacks`, as in `Outcome::repeats`.
[[nodiscard]] std::string repeats_after(Simulation& simulation, const Trail& trail, std::uint64_t callbacks,
                                        const Bounds& bounds, const Budget& budget);

/// Whether the constraints of a path are shown to have a solution. Those of a concrete run may have none, since it
/// rounds its costs.
[[nodiscard]] bool is_possible(Simulation& simulation, const Trail& trail, const Bounds& bounds, const Budget& budget);

}  // namespace tickwise
