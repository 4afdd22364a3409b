#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "sim/script/engine/race_detector.hpp"

namespace tickwise {

/// What the runs so far have shown of which steps race. It only steers the choices of an UntimedLoop: where it is
/// wrong, a race shows that.
class Contention {
 public:
  [[nodiscard]] bool is_contended(const StepName& step) const { return kinds_.contains(step.kind); }
  /// Contended steps are rivals if they are of one group.
  [[nodiscard]] std::uint64_t group_of(const StepName& step) const;

  /// Takes in a race. False if that says nothing new.
  bool learn(const StepName& left, const StepName& right);
  /// Makes all contended steps rivals. False if they were.
  bool join_all() { return !std::exchange(is_one_group_, true); }

 private:
  std::unordered_set<std::uint64_t> kinds_;
  std::unordered_map<std::uint64_t, std::uint64_t> parents_;  ///< Of threads, as disjoint sets.
  bool is_one_group_ = false;
};

}  // namespace tickwise
