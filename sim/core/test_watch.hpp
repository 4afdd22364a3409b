#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "sim/core/outcome.hpp"

namespace tickwise {

/// Makes the exit code of a run say whether some tests passed, so that a search for a bad exit is one for their
/// failure. A test that skips itself does not fail, and one that is never reported does.
struct TestWatch {
  /// Of a run that would have exited with 0, although one of the tests has not passed. No process has this code.
  static constexpr int unpassed = -1;

  std::set<std::string> ids;  ///< With none, runs are left as they are.
  bool ends_at_pass = false;  ///< A run ends with code 0 as soon as they have all passed.
  bool ends_at_failure = false;

  [[nodiscard]] bool is_done_with(const Outcome& so_far) const;
  /// Sets the exit code of a run that has ended.
  void judge(Outcome& outcome) const;
  /// All that those two will ever ask of the tests so far.
  [[nodiscard]] std::uint64_t digest(const Outcome& so_far) const;
};

}  // namespace tickwise
