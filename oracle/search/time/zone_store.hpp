#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "oracle/search/time/time_model.hpp"
#include "sim/core/fingerprint.hpp"

namespace tickwise {

/// The states that a search has reached: for each fingerprint, the zones of time in which it was reached.
///
/// A zone constrains the fingerprint's instants by their position, so it can be held against another path's unknowns.
class ZoneStore {
 public:
  /// How many it has stored of each.
  struct Tally {
    std::uint64_t states = 0;
    std::uint64_t zones = 0;
  };

  /// The label of an earlier state that allows all that this one does. If none does, this one is stored with `label`.
  std::optional<std::uint32_t> find_cover(const Fingerprint& print, TimeModel& model, const Cost& unread,
                                          std::uint32_t label);

  [[nodiscard]] Tally tally() const { return {states_.size(), zones_made_}; }
  /// Roughly how much memory it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Zone {
    std::vector<Bound> bounds;
    std::uint32_t label = 0;
  };

  Digest place_instants(const Fingerprint& print, TimeModel& model, const Cost& unread);
  bool contains(Zone& zone, TimeModel& model);
  Zone make_zone(TimeModel& model);

  std::unordered_map<Digest, std::vector<Zone>, DigestHash> states_;
  std::vector<Instant> instants_;
  std::vector<ConstraintGraph::Index> nodes_;  ///< The node of each of `instants_`.
  std::vector<std::uint32_t> positions_;       ///< For each node of `projected_`, its first place in `instants_`.
  ConstraintGraph projected_;
  std::size_t zones_made_ = 0;
  std::size_t bytes_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace tickwise
