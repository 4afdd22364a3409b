#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "oracle/search/overtaking.hpp"
#include "oracle/search/shrink.hpp"

namespace tickwise {

/// A departure from the usual run, in the program's own terms.
struct DepartureNote {
  /// Where the thread is, for a departure in its work or a choice.
  enum class Moment : std::uint8_t { before_call, before_callback, in_callback, after_callback };

  Place::Kind kind = Place::Kind::work;
  Duration by{};                 ///< Negative if it is sooner.
  std::optional<JobNote> job;    ///< What is late, what loses a tie, or what `moment` refers to.
  std::optional<JobNote> rival;  ///< What wins a tie.
  Moment moment = Moment::in_callback;
  const Rule* rule = nullptr;  ///< Of a tie or a choice.
};

/// Why a run does not go as the usual one does.
struct Cause {
  std::vector<DepartureNote> departures;
  bool is_minimal = false;               ///< As in a SmallWitness.
  std::optional<Overtaking> overtaking;  ///< What the last departure brings about.
  const Rule* rule = nullptr;            ///< What leaves that open.
  std::shared_ptr<const Trace> focus;    ///< The callbacks of the run that bear on it.
};

/// Traces a run that `goal` wants, and one that only just is not. Nothing if it has no departure, or time is up.
[[nodiscard]] std::optional<Cause> find_cause(Simulation& simulation, const Goal& goal, const SmallWitness& small,
                                              const Bounds& bounds, const Budget& budget);

}  // namespace tickwise
