#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "oracle/search/time/hull.hpp"
#include "oracle/search/time/time_model.hpp"
#include "sim/core/fingerprint.hpp"

namespace tickwise {

/// The states that a search has reached: for each fingerprint, the zones of time in which it was reached.
///
/// A zone constrains the fingerprint's instants by their position, so it can be held against another path's unknowns.
class ZoneStore {
 public:
  /// A store that `widens` loosens the constraints of a path that brings a state yet another zone, until they allow all
  /// of its zones. That can only add orders, and few paths are then left uncovered.
  explicit ZoneStore(bool widens) : widens_(widens) {}

  /// Whether an earlier state allows all that this one does. If none does, this one is stored.
  /// With `may_be_older`, the earlier state may be one reached after fewer callbacks, and so perhaps on this very path.
  bool covers(const Fingerprint& print, TimeModel& model, const Cost& unread, bool may_be_older);

  /// Roughly how much memory it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Zone {
    std::vector<Bound> bounds;
    std::uint64_t age = 0;
  };

  struct State {
    std::vector<Zone> zones;
    Hull hull;  ///< Of all that it has had, once it is widened.
  };

  Digest place_instants(const Fingerprint& print, TimeModel& model, const Cost& unread);
  bool contains(Zone& zone, TimeModel& model);
  Zone make_zone(TimeModel& model);
  void widen(State& state, const Fingerprint& print, TimeModel& model, const Cost& unread);

  bool widens_;
  std::unordered_map<Digest, State, DigestHash> states_;
  std::vector<Instant> instants_;
  std::vector<ConstraintGraph::Index> nodes_;  ///< The node of each of `instants_`.
  std::vector<std::uint32_t> positions_;       ///< For each node of `projected_`, its first place in `instants_`.
  ConstraintGraph projected_;
  std::size_t bytes_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace tickwise
