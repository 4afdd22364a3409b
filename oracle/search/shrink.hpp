#pragma once

#include <optional>

#include "oracle/search/prober.hpp"

namespace tickwise {

struct SmallWitness {
  DepartedRun run;
  bool is_minimal = false;  ///< No departure can be left out, or be a millisecond less.
};

/// A legal run that `goal` wants, with as few and as small departures from the usual one as can be found from
/// `witness`, which is such a run. Nothing if there is no time, or if its times cannot be put as departures.
[[nodiscard]] std::optional<SmallWitness> shrink_witness(Simulation& simulation, const Goal& goal,
                                                         const Witness& witness, const Bounds& bounds,
                                                         const Budget& budget);

/// Two plans that differ in as little as can be, of which `goal` wants just one.
struct Threshold {
  DeparturePlan wanted;
  DeparturePlan unwanted;
};

/// They lie on the last departure of `run`, which must have one.
[[nodiscard]] Threshold find_threshold(Simulation& simulation, const Goal& goal, const DepartedRun& run,
                                       const Bounds& bounds, const Budget& budget);

}  // namespace tickwise
