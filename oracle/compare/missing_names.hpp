#pragma once

#include "oracle/search/timekeeper.hpp"

namespace tickwise {

/// The error, if any, of a run that used a name which its host does not define.
[[nodiscard]] const Thrown* missing_name(const Outcome& outcome);

/// Abandons a long run that has had such an error, too. A page goes on after one, and may then never clear its
/// interval.
class NameWatcher final : public Timekeeper {
 public:
  using Timekeeper::Timekeeper;

  void pulse(const Outcome& so_far) override;
  /// What the run had done, if it was abandoned for that.
  [[nodiscard]] const Outcome& last_seen() const { return last_seen_; }

 private:
  Outcome last_seen_;
};

}  // namespace tickwise
