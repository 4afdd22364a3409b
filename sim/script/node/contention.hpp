#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "sim/script/engine/race_detector.hpp"

namespace tickwise {

/// What the runs so far have shown of which steps race. It only steers the choices of an UntimedLoop: where it is
/// wrong, a race shows that.
class Contention {
 public:
  /// Groups sort by their newest member, so that one whose steps come late waits for them.
  using Group = std::pair<std::size_t, std::uint64_t>;

  [[nodiscard]] bool is_contended(const StepName& step) const { return kinds_.contains(step.kind); }
  /// Contended steps are rivals if they are of one group.
  [[nodiscard]] Group group_of(const StepName& step) const;

  /// Takes in a race. False if that says nothing new.
  bool learn(const StepName& left, const StepName& right);
  /// For a race that says nothing new: `first` was taken before its rival was there. A few times its group goes to the
  /// back. Then the groups grow, from steps that have raced to their whole threads, and then to all. False after that.
  bool rearrange(const StepName& first);

 private:
  /// Disjoint sets, each known by its newest member.
  class Partition {
   public:
    [[nodiscard]] Group find(std::uint64_t key) const;
    void renew(std::uint64_t key);
    bool unite(std::uint64_t left, std::uint64_t right);

   private:
    std::unordered_map<std::uint64_t, std::size_t> numbers_;
    std::vector<std::size_t> parents_;
  };

  std::unordered_set<std::uint64_t> kinds_;
  std::array<Partition, 2> partitions_;
  std::size_t width_ = 0;
  int renewals_ = 0;
};

}  // namespace tickwise
