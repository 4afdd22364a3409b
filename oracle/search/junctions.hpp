#pragma once

#include <cstdint>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "oracle/search/frontier.hpp"
#include "oracle/search/time/hull.hpp"
#include "sim/core/fingerprint.hpp"

namespace tickwise {

/// A state in which the paths of a relaxed search end. One path goes on from it for all of them.
struct Junction {
  Branch first;   ///< Leads along the first path that came. It has no `time`.
  Points points;  ///< On that path.
  std::uint64_t age = 0;
  Hull hull;
  int departures = 0;
  bool is_waiting = true;  ///< Its hull has grown since its last departure.
};

/// The junctions of a relaxed search. The one with the fewest callbacks before it is left first, so that most have had
/// all their paths by then, and are left only once.
class Junctions {
 public:
  /// Adds the path that `here` leads along to its junction.
  const Junction& join(const Fingerprint& print, const Points& points, TimeModel& model, Cycles::Node from,
                       Branch here);

  /// The one to leave next, or null if none is waiting.
  [[nodiscard]] const Junction* next() const { return waiting_.empty() ? nullptr : waiting_.top(); }
  /// Says that a path is leaving that one.
  const Junction& depart();

  [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }
  /// Roughly how much memory it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct IsLater {
    bool operator()(const Junction* left, const Junction* right) const {
      return std::tie(left->age, left->first.length, left->first.mark.node) >
             std::tie(right->age, right->first.length, right->first.mark.node);
    }
  };

  std::unordered_map<Digest, Junction, DigestHash> junctions_;
  std::priority_queue<Junction*, std::vector<Junction*>, IsLater> waiting_;
  std::size_t bytes_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace tickwise
