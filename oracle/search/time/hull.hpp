#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "oracle/search/time/time_model.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {

/// The instants that a hull is about: the last read, its credit, and one for each origin that a state still uses.
struct Points {
  Points(std::span<const Instant> live, TimeModel& model, const Cost& unread);

  std::vector<Instant> instants;
  std::vector<Unknown> parents;  ///< Of each, as the graph has it.
  /// Says which of the live instants share an origin, and how far apart those are. One hull serves one pattern.
  Digest pattern;
};

/// Bounds between points that hold on all the paths to one state.
class Hull {
 public:
  /// How far a bound gives way to a path that breaks it. A cycle would loosen it a little at each turn.
  enum class Yield : std::uint8_t {
    as_needed,
    to_one_tick,  ///< That is where the time left until a deadline stops shrinking.
    with_room,
    wholly,
  };

  /// That of one path.
  Hull(const Points& points, TimeModel& model);

  /// Loosens it to allow all that `model` does. False if it already did.
  bool include(const Points& points, TimeModel& model, Yield yield);
  /// Replaces all that `model` knows by these bounds.
  void impose(const Points& points, TimeModel& model, const Cost& unread) const;

  [[nodiscard]] std::size_t size() const { return bounds_.size(); }
  [[nodiscard]] std::size_t bytes() const { return size() * sizeof(Bound) + solution_.size() * sizeof(Duration); }

 private:
  void add(Bound bound);
  void add_edges(const Points& points, TimeModel& model);

  std::vector<Bound> bounds_;       ///< In the order of `earlier`.
  std::vector<Duration> solution_;  ///< A time for each point, within the bounds.
};

}  // namespace tickwise
