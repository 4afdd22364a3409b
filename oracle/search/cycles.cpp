#include "oracle/search/cycles.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <utility>

namespace tickwise {

void Cycles::link(Mark from, Mark to) {
  if (to.node == nodes_) ++nodes_;
  leads_back_ = leads_back_ || to.node <= from.node;
  edges_.push_back({.from = from.node,
                    .to = to.node,
                    .keeps_oldest_job = from.oldest_job != 0 && from.oldest_job == to.oldest_job,
                    .renews_reading = to.newest_reading > from.newest_reading,
                    .meets_deadline = from.has_met_deadline});
}

Cycles::Components Cycles::components_of(const std::vector<Edge>& edges) const {
  std::vector<std::pair<Node, Node>> pairs;
  pairs.reserve(edges.size());
  for (const Edge& edge : edges) pairs.emplace_back(edge.from, edge.to);
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass, pairs.begin(), pairs.end(),
                                                   nodes_);
  Components components{.of_node = std::vector<Node>(nodes_)};
  const boost::iterator_property_map component_map{components.of_node.begin(), get(boost::vertex_index, graph)};
  components.has_way_out.resize(boost::strong_components(graph, component_map));
  for (const Node last : ends_) components.has_way_out[components.of_node[last]] = true;
  for (const Edge& edge : edges_) {
    if (!components.contain(edge)) components.has_way_out[components.of_node[edge.from]] = true;
  }
  return components;
}

std::vector<Cycles::Node> Cycles::endless_states() const {
  if (!leads_back_) return {};
  const Components whole = components_of(edges_);
  std::vector<bool> keeps_deadlines = whole.has_way_out;
  for (const Edge& edge : edges_) {
    if (whole.contain(edge) && edge.renews_reading) keeps_deadlines[whole.of_node[edge.from]] = false;
  }
  std::vector<Edge> repeatable = edges_;
  std::erase_if(repeatable,
                [&](const Edge& edge) { return edge.meets_deadline && keeps_deadlines[whole.of_node[edge.from]]; });

  const Components cycles = repeatable.size() == edges_.size() ? whole : components_of(repeatable);
  std::vector<bool> is_endless(cycles.has_way_out.size());
  for (const Edge& edge : repeatable) {
    const Node cycle = cycles.of_node[edge.from];
    if (cycles.contain(edge) && !(edge.keeps_oldest_job && cycles.has_way_out[cycle])) is_endless[cycle] = true;
  }
  std::vector<Node> states;
  for (Node node = 0; node < nodes_; ++node) {
    if (is_endless[cycles.of_node[node]]) states.push_back(node);
  }
  return states;
}

}  // namespace tickwise
