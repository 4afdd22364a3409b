#pragma once

#include <unordered_map>
#include <vector>

#include "sim/core/time.hpp"
#include "sim/script/engine/race_detector.hpp"

namespace tickwise {

/// The states that the runs of an UntimedLoop have gone on from.
class Visits {
 public:
  /// False if earlier visits subsume this one: each was no earlier in any of its times, and between them they had a
  /// mark that hides each of its own. It throws NeedsTime once it holds too much.
  [[nodiscard]] bool add(const Digest& state, std::vector<Instant> times, std::vector<Mark> marks);

 private:
  struct Visit {
    std::vector<Instant> times;
    std::vector<Mark> marks;  ///< Only those that were new.
  };

  std::unordered_map<Digest, std::vector<Visit>, DigestHash> visits_;
  std::size_t marks_ = 0;
};

}  // namespace tickwise
