#include "oracle/search/time/zone_store.hpp"

#include <algorithm>
#include <limits>

#include "sim/core/limits.hpp"

namespace tickwise {
namespace {

// Forgetting a zone costs only time, so both of these are safe.
constexpr std::size_t most_zones_of_a_state = 64;
constexpr std::size_t most_stored_bytes = 384 * mebibyte;

constexpr std::uint64_t steps_per_instant = 12;

// The first two positions.
constexpr std::uint32_t last_read_position = 0;
constexpr std::uint32_t credit_position = 1;

}  // namespace

Digest ZoneStore::place_instants(const Fingerprint& print, TimeModel& model, const Cost& unread) {
  const TimeState& state = model.state();
  instants_.assign({model.earliest_read(unread), model.credit_after(unread)});
  instants_.insert(instants_.end(), print.instants().begin(), print.instants().end());
  Digest key = print.digest();
  if (state.anchor) instants_.push_back(*state.anchor);
  if (state.epoch) {
    instants_.push_back(state.epoch->instant);
    key.add(static_cast<std::uint64_t>((state.last_shown - state.epoch->shown).count()));
  }
  model.append_supports(instants_);
  key.add(2 * instants_.size() + (state.anchor ? 1 : 0));
  nodes_.clear();
  for (const Instant& instant : instants_) nodes_.push_back(state.graph.at(instant.origin));
  steps_ += steps_per_instant * instants_.size();
  return key;
}

bool ZoneStore::contains(Zone& zone, TimeModel& model) {
  const ConstraintGraph& graph = model.state().graph;
  for (Bound& bound : zone.bounds) {
    ++steps_;
    const ConstraintGraph::Index from = nodes_[bound.earlier];
    const ConstraintGraph::Index to = nodes_[bound.later];
    const Duration weight = bound.weight_among(instants_);
    const bool holds = graph.nodes[from].value + weight <= graph.nodes[to].value &&
                       (graph.has_edge(from, to, weight) ||
                        model.solver().entails(instants_[bound.earlier] + bound.gap, instants_[bound.later]));
    if (!holds) {
      std::swap(bound, zone.bounds.front());  // The bound that failed once is likely to fail the next path too.
      return false;
    }
  }
  return true;
}

// The last read only holds later reads back, and the credit only lets them be late. So a zone also covers any state in
// which the one is later or the other earlier, and it stores a stand-in for each that says so.
ZoneStore::Zone ZoneStore::make_zone(TimeModel& model) {
  constexpr Unknown stand_in = std::numeric_limits<Unknown>::max();
  projected_ = model.state().graph;
  const auto first_stand_in = static_cast<ConstraintGraph::Index>(projected_.nodes.size());
  projected_.nodes.insert(projected_.nodes.end(), {{stand_in - 1}, {stand_in}});
  projected_.link(std::exchange(nodes_[last_read_position], first_stand_in), first_stand_in, {});
  const ConstraintGraph::Index credit = std::exchange(nodes_[credit_position], first_stand_in + 1);
  if (model.bounds().slack) projected_.link(first_stand_in + 1, credit, {});
  instants_[last_read_position].origin = stand_in - 1;
  instants_[credit_position].origin = stand_in;
  model.projector().project(projected_, nodes_);

  Zone zone;
  zone.bounds.reserve(projected_.edges.size());
  positions_.assign(projected_.nodes.size(), ConstraintGraph::none);
  for (std::uint32_t position = 0; position < instants_.size(); ++position) {
    std::uint32_t& first = positions_[projected_.at(instants_[position].origin)];
    if (first == ConstraintGraph::none) {
      first = position;
    } else {
      const Duration gap = instants_[position].offset - instants_[first].offset;
      zone.bounds.insert(zone.bounds.end(), {{first, position, gap}, {position, first, -gap}});
    }
  }
  for (ConstraintGraph::Index node = 0; node < projected_.nodes.size(); ++node) {
    projected_.for_each_edge(node, [&](const ConstraintGraph::Edge& edge) {
      const std::uint32_t earlier = positions_[node];
      const std::uint32_t later = positions_[edge.to];
      zone.bounds.push_back({earlier, later, edge.weight - instants_[earlier].offset + instants_[later].offset});
    });
  }
  std::ranges::reverse(zone.bounds);  // Paths differ most in their newest unknowns.
  return zone;
}

std::optional<std::uint32_t> ZoneStore::find_cover(const Fingerprint& print, TimeModel& model, const Cost& unread,
                                                   std::uint32_t label) {
  const Digest key = place_instants(print, model, unread);
  if (const auto found = states_.find(key); found != states_.end()) {
    std::vector<Zone>& zones = found->second;
    for (auto zone = zones.rbegin(); zone != zones.rend(); ++zone) {
      if (!contains(*zone, model)) continue;
      std::rotate(zones.rbegin(), zone, zone + 1);
      return zones.back().label;
    }
  }
  if (bytes_ > most_stored_bytes) return std::nullopt;
  std::vector<Zone>& zones = states_[key];
  const auto bytes_of = [](const Zone& zone) { return 4 * sizeof(Zone) + zone.bounds.capacity() * sizeof(Bound); };
  if (zones.size() == most_zones_of_a_state) {
    bytes_ -= bytes_of(zones.front());
    zones.erase(zones.begin());
  }
  zones.push_back(make_zone(model));
  zones.back().label = label;
  bytes_ += bytes_of(zones.back());
  ++zones_made_;
  return std::nullopt;
}

}  // namespace tickwise
