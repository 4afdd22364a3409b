#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <queue>
#include <vector>

#include "oracle/search/cycles.hpp"
#include "oracle/search/time/time_model.hpp"
#include "oracle/search/waypoints.hpp"

namespace tickwise {

/// Where a path is to go on, and all that is needed for that: at a fork, with an answer that a run did not take, or at
/// a junction.
struct Branch {
  std::shared_ptr<const Trail> trail;  ///< Of that run. Its first `length` answers lead there.
  std::size_t length = 0;
  Waypoint::Link waypoint;        ///< The last one on the way, if any.
  std::uint64_t merge_point = 0;  ///< The junction's number among those of the run, from 1; or 0.
  Answer answer = 0;
  std::shared_ptr<const TimeState> time;  ///< At the fork.
  std::size_t progress = 0;               ///< Of the goal.
  Cycles::Mark mark;
  std::optional<std::size_t> relaxed_after;  ///< How many answers were taken before the search relaxed.
  int merges_left = 0;                       ///< How many merge points it is to look at, unless it forks again.
};

/// The branches that are still to be run.
///
/// The shallowest comes first, since its zones tend to cover those of deeper ones. For a goal that rewards progress,
/// every other turn goes to the branch that has got furthest, which finds a claimed order without a broad search.
class Frontier {
 public:
  explicit Frontier(bool rewards_progress) : rewards_progress_(rewards_progress) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Roughly how much memory it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  void push(Branch branch);
  Branch pop();

 private:
  struct Entry {
    std::size_t rank;  ///< Lower is sooner.
    std::uint64_t serial;
    std::shared_ptr<Branch> branch;  ///< Its `time` is null once the other queue has given it out.

    bool operator<(const Entry& other) const { return rank != other.rank ? rank > other.rank : serial > other.serial; }
  };

  bool rewards_progress_;
  bool progress_is_next_ = false;
  std::priority_queue<Entry> by_depth_;
  std::priority_queue<Entry> by_progress_;
  std::size_t size_ = 0;
  std::size_t bytes_ = 0;
  std::uint64_t serial_ = 0;
};

}  // namespace tickwise
