#include "oracle/search/time/projection.hpp"

#include <algorithm>
#include <functional>

namespace tickwise {

// `arc_places_` may be stale, so an entry counts only if the arc that it points to has that target.
void Projector::connect(Index from, Index to, Duration weight) {
  steps_.add(1);
  if (from == to) return;
  std::vector<Arc>& out = vertices_[from].out;
  Index& place = arc_places_[to];
  if (place < out.size() && out[place].to == to) {
    out[place].weight = std::max(out[place].weight, weight);
    return;
  }
  place = static_cast<Index>(out.size());
  out.push_back({to, weight});
  if (!vertices_[to].kept) vertices_[to].in.push_back(from);
}

void Projector::eliminate(Index node) {
  vertices_[node].removed = true;
  for (const Index from : vertices_[node].in) {
    if (vertices_[from].removed) continue;
    std::vector<Arc>& out = vertices_[from].out;
    const auto through = std::ranges::find(out, node, &Arc::to);
    const Duration weight = through->weight;
    *through = out.back();
    out.pop_back();
    steps_.add(out.size() / 4);
    for (Index place = 0; place < out.size(); ++place) arc_places_[out[place].to] = place;
    for (const Arc& arc : vertices_[node].out) connect(from, arc.to, weight + arc.weight);
  }
}

std::size_t Projector::fill_of(Index node) {
  Vertex& vertex = vertices_[node];
  std::erase_if(vertex.in, [this](Index from) { return vertices_[from].removed; });
  return vertex.in.size() * vertex.out.size();
}

// Nodes with few neighbours go first. In plain order, a long run of timers would join each of its reads to every other.
void Projector::eliminate_all(Index count) {
  constexpr std::size_t small_fill = 16;
  const auto take_or_put_off = [this](Index node, std::size_t most_fill) {
    const std::size_t fill = fill_of(node);
    if (fill <= most_fill) return eliminate(node);
    costly_.emplace_back(fill, node);
    std::ranges::push_heap(costly_, std::greater{});
  };
  for (Index node = 0; node < count; ++node) {
    if (!vertices_[node].kept) take_or_put_off(node, small_fill);
  }
  while (!costly_.empty()) {
    std::ranges::pop_heap(costly_, std::greater{});
    const auto [fill, node] = costly_.back();
    costly_.pop_back();
    take_or_put_off(node, fill);
  }
}

void Projector::project(ConstraintGraph& graph, std::span<const Index> kept) {
  const auto count = static_cast<Index>(graph.nodes.size());
  if (vertices_.size() < count) {
    vertices_.resize(count);
    arc_places_.resize(count);
  }
  for (Index node = 0; node < count; ++node) {
    Vertex& vertex = vertices_[node];
    vertex.out.clear();
    vertex.in.clear();
    vertex.kept = vertex.removed = false;
  }
  for (const Index node : kept) vertices_[node].kept = true;
  for (Index node = 0; node < count; ++node) {
    graph.for_each_edge(node, [&](const ConstraintGraph::Edge& edge) { connect(node, edge.to, edge.weight); });
  }

  eliminate_all(count);

  Index next = 0;
  for (Index node = 0; node < count; ++node) {
    if (!vertices_[node].kept) continue;
    vertices_[node].new_index = next;
    graph.nodes[next++] = graph.nodes[node];
  }
  graph.nodes.resize(next);
  graph.unlink_all();
  for (Index node = 0; node < count; ++node) {
    if (!vertices_[node].kept) continue;
    for (const Arc& arc : vertices_[node].out) {
      graph.link(vertices_[node].new_index, vertices_[arc.to].new_index, arc.weight);
    }
  }
}

}  // namespace tickwise
