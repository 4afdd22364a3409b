#include "oracle/search/time/hull.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace tickwise {
namespace {

using Index = ConstraintGraph::Index;

constexpr std::uint32_t last_read_point = 0;
constexpr std::uint32_t credit_point = 1;
// No run makes these two unknowns, since its first comes a whole stride after the start.
constexpr Unknown imposed_last_read = 1;
constexpr Unknown imposed_credit = 2;
/// With more, a hull has a bound only where its first path has an edge, and not between each two points.
constexpr std::size_t most_points_paired = 32;
constexpr Duration no_bound = Duration::min();
/// A gap that any path breaks.
constexpr Duration unmeasured = std::chrono::years{10'000};

std::vector<Index> nodes_of(std::span<const Instant> instants, const ConstraintGraph& graph) {
  std::vector<Index> nodes;
  nodes.reserve(instants.size());
  for (const Instant& instant : instants) nodes.push_back(graph.at(instant.origin));
  return nodes;
}

Duration give_way_to(std::optional<Duration> gap, Hull::Yield yield, Duration tick) {
  constexpr int room = 4;
  if (!gap || yield == Hull::Yield::as_needed) return gap.value_or(no_bound);
  if (yield == Hull::Yield::to_one_tick) return std::min(*gap, tick);
  if (*gap >= Duration::zero()) return {};
  return yield == Hull::Yield::with_room ? room * *gap : no_bound;
}

}  // namespace

Points::Points(std::span<const Instant> live, TimeModel& model, const Cost& unread)
    : instants{model.earliest_read(unread), model.credit_after(unread)}, parents(instants.size()) {
  std::vector<Instant> supported(live.begin(), live.end());
  model.append_supports(supported);
  const ConstraintGraph& graph = model.state().graph;
  std::vector<std::size_t> points(graph.nodes.size());  // For each node.
  for (const Instant& instant : supported) {
    const Index node = graph.at(instant.origin);
    if (points[node] == 0) {
      points[node] = instants.size();
      instants.push_back(instant);
      parents.push_back(graph.nodes[node].parent);
    }
    pattern.add(points[node], static_cast<std::uint64_t>((instant.offset - instants[points[node]].offset).count()));
  }
}

Hull::Hull(const Points& points, TimeModel& model) {
  const auto count = static_cast<std::uint32_t>(points.instants.size());
  for (const Instant& instant : points.instants) solution_.push_back(model.solver().value(instant));
  bounds_.push_back({last_read_point, credit_point, unmeasured});
  if (count > most_points_paired) {
    add_edges(points, model);
  } else {
    for (std::uint32_t earlier = 0; earlier < count; ++earlier) {
      for (std::uint32_t later = 0; later < count; ++later) add({earlier, later, unmeasured});
    }
  }
  include(points, model, Yield::as_needed);
}

// The last read only holds later reads back, and the credit only lets them be late. So nothing that bounds the one from
// above, or the other from below, matters to what follows.
void Hull::add(Bound bound) {
  if (bound.earlier == bound.later || bound.earlier == last_read_point || bound.later == credit_point) return;
  bounds_.push_back(bound);
}

void Hull::add_edges(const Points& points, TimeModel& model) {
  const std::vector<Instant>& instants = points.instants;
  model.compact(instants);
  const ConstraintGraph& graph = model.state().graph;
  const std::vector<Index> nodes = nodes_of(instants, graph);
  std::multimap<Index, std::uint32_t> points_at;
  for (std::uint32_t point = 0; point < nodes.size(); ++point) points_at.emplace(nodes[point], point);
  for (std::uint32_t earlier = 0; earlier < nodes.size(); ++earlier) {
    const auto add_edge = [&](const ConstraintGraph::Edge& edge) {
      for (auto [later, end] = points_at.equal_range(edge.to); later != end; ++later) {
        add({earlier, later->second, edge.weight + instants[later->second].offset - instants[earlier].offset});
      }
    };
    add_edge({.to = nodes[earlier]});
    graph.for_each_edge(nodes[earlier], add_edge);
  }
}

bool Hull::include(const Points& points, TimeModel& model, Yield yield) {
  const std::vector<Instant>& instants = points.instants;
  const ConstraintGraph& graph = model.state().graph;
  const std::vector<Index> nodes = nodes_of(instants, graph);
  std::optional<std::uint32_t> measured_from;
  bool loosened = false;
  for (Bound& bound : bounds_) {
    if (measured_from != bound.earlier) {
      if (graph.has_edge(nodes[bound.earlier], nodes[bound.later], bound.weight_among(instants))) continue;
      measured_from = bound.earlier;
      model.solver().measure_from(instants[bound.earlier]);
    }
    const std::optional<Duration> gap = model.solver().least_gap_to(instants[bound.later]);
    if (gap >= bound.gap) continue;
    // The next read counts on the last one being within the slack of its credit.
    bound.gap = give_way_to(gap, bound.earlier == last_read_point ? Yield::as_needed : yield, model.tick());
    loosened = true;
  }
  if (loosened) std::erase_if(bounds_, [](const Bound& bound) { return bound.gap == no_bound; });
  return loosened;
}

void Hull::impose(const Points& points, TimeModel& model, const Cost& unread) const {
  TimeState& state = model.state() = {.last = {imposed_last_read}, .credit = {imposed_credit}};
  std::vector<Instant> instants = points.instants;
  instants[last_read_point] = model.earliest_read(unread);
  instants[credit_point] = state.credit + unread.most;

  ConstraintGraph& graph = state.graph;
  for (std::size_t point = 0; point < instants.size(); ++point) {
    const auto [origin, offset] = instants[point];
    const Unknown parent = point > credit_point ? points.parents[point] : origin;
    graph.nodes.push_back({origin, parent, ConstraintGraph::none, solution_[point] - offset});
  }
  if (std::ranges::find(instants, 0U, &Instant::origin) == instants.end()) graph.nodes.emplace_back();
  std::ranges::sort(graph.nodes, {}, &ConstraintGraph::Node::unknown);
  state.compact_size = graph.nodes.size();

  const std::vector<Index> nodes = nodes_of(instants, graph);
  for (const Bound& bound : bounds_) graph.link(nodes[bound.earlier], nodes[bound.later], bound.weight_among(instants));
}

}  // namespace tickwise
