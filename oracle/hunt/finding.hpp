#pragma once

#include <utility>
#include <vector>

#include "oracle/hunt/journal.hpp"
#include "oracle/hunt/plan.hpp"

namespace tickwise {

struct NamedDelay {
  EntryKind kind = EntryKind::timer_set;
  Duration length{};
  PointName name;
};

/// A failure of one test, or of the command as a whole.
struct HuntFinding {
  TestName test;
  TestFailure failure;
  Plan plan;
  std::vector<NamedDelay> delays;
  std::vector<NamedDelay> cure;   ///< If it needs no delay to fail, the fewest under which it passes.
  std::set<std::string> outside;  ///< What it waited for that was not on the clock.
  bool is_partly_shrunk = false;  ///< Time ran out.
  bool is_untried = false;        ///< The hunt ended before it was replayed.
  bool no_longer_passes = false;  ///< It now fails even in the replay of a run in which it passed.

  /// Whether it needs an early timer, as most tests that measure a sleep do, and then its total delay.
  [[nodiscard]] std::pair<bool, Duration> rank() const {
    std::pair<bool, Duration> rank;
    for (const NamedDelay& delay : delays) {
      rank.first |= delay.kind == EntryKind::timer_early;
      rank.second += delay.length;
    }
    return rank;
  }
};

}  // namespace tickwise
