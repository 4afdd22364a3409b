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

  Targets(const Journal& survey, Duration slack);

  /// A few delays for each test, script or file. Seeds take turns at several tactics. Seed 0 has none.
  [[nodiscard]] std::set<PlanEntry> draw(std::uint64_t seed) const;

  [[nodiscard]] Duration slack() const { return tick * static_cast<Duration::rep>(longest_); }
  [[nodiscard]] std::set<PlanEntry> entries_of(const Delays& delays) const;
  /// The entries must have been drawn from these targets.
  [[nodiscard]] Delays delays_of(const std::set<PlanEntry>& entries) const;
  /// Their candidates, each of which has the length that is expected to matter.
  [[nodiscard]] std::vector<DelayCandidate> hints_for(const Delays& delays) const;

 private:
  /// Seeds take turns at these. All but early timers come with jitter.
  enum class Tactic : std::uint8_t {
    overtaking,    ///< For a callback that must only come after another.
    any_lengths,   ///< For one that must land between two others.
    jitter_alone,  ///< For chains that must interleave, which a long delay would part.
    early_timers,  ///< With overtaking, less the stalls that would make up for them.
  };

  /// The points of one test, script or file.
  struct Group {
    std::vector<DelayCandidate> candidates;  ///< In the order of their places.
    std::size_t races = 0;                   ///< How many of its callbacks have a rival.
    /// The timers that fire before a clock is read, by the millisecond in which they do.
    std::map<std::chrono::milliseconds, Delays> early_timers;

    [[nodiscard]] Tactic tactic_of(std::uint64_t seed) const;
  };

  void halve_in_turn(std::uint64_t seed, const Group& group, Delays& delays) const;
  [[nodiscard]] Delays draw_few(std::uint64_t seed, ScopeId root, const Group& group) const;
  [[nodiscard]] Delays draw_for(std::uint64_t seed, ScopeId root, const Group& group) const;

  std::uint64_t longest_;
  std::vector<PlanEntry> places_;    ///< Sorted, and of no length.
  std::vector<Duration> asked_at_;   ///< For each place.
  std::map<ScopeId, Group> groups_;  ///< By the root of their scopes.
};

}  // namespace tickwise
