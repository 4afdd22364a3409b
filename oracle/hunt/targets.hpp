#pragma once

#include <map>
#include <set>
#include <vector>

#include "oracle/delays/delay.hpp"
#include "oracle/hunt/journal.hpp"

namespace tickwise {

/// The points of an undelayed run, as places that `oracle/delays` can draw from and shrink.
class Targets {
 public:
  /// The unit of a delay's length.
  static constexpr Duration tick{100};
  static constexpr Duration longest_jitter{1000};

  [[nodiscard]] static bool is_jitter(const PlanEntry& delay) { return Duration{delay.microseconds} <= longest_jitter; }

  Targets(const Journal& survey, Duration slack, bool has_early_timers = false);

  /// A few delays for each test, script or file. Three seeds in four add jitter to those. Seed 0 has none.
  [[nodiscard]] std::set<PlanEntry> draw(std::uint64_t seed) const;

  [[nodiscard]] Duration slack() const { return tick * static_cast<Duration::rep>(longest_); }
  [[nodiscard]] std::set<PlanEntry> entries_of(const Delays& delays) const;
  /// The entries must have been drawn from these targets.
  [[nodiscard]] Delays delays_of(const std::set<PlanEntry>& entries) const;
  /// Their candidates, each of which has the length that is expected to matter.
  [[nodiscard]] std::vector<DelayCandidate> hints_for(const Delays& delays) const;

 private:
  std::uint64_t longest_;
  std::set<PlanEntry> early_timers_;
  std::vector<PlanEntry> places_;                              ///< Sorted, and of no length.
  std::map<ScopeId, std::vector<DelayCandidate>> candidates_;  ///< By the root of their scopes.
};

}  // namespace tickwise
