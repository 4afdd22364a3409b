#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/program.hpp"

namespace tickwise {

/// Finds what keeps a run going, from the tasks that are queued shortly before it reaches a limit.
class Repeats {
 public:
  void clear();

  /// Remembers where the program sets an interval, since no stack shows that when the loop arms it again.
  void note_interval(Callback callback, Program& program);
  /// Counts a task that `api` queues during the run's callback number `now`.
  void count(Callback callback, Queue queue, std::string_view api, Program& program, std::uint64_t now);

  /// A clause such as "the interval set at a.js:2:1 is never cleared". Empty if nothing is still repeating.
  [[nodiscard]] std::string cause(std::uint64_t now) const;

 private:
  struct Interval {
    Callback callback;
    Site site;
  };

  struct Tally {
    std::string api;
    Site site;
    bool is_call_site = true;  ///< Or else `site` is that of the callback.
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t count = 0;
  };

  std::vector<Interval> intervals_;
  std::uint64_t intervals_set_ = 0;
  std::vector<Tally> tallies_;
};

}  // namespace tickwise
