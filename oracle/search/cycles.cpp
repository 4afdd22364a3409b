#include "oracle/search/cycles.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <utility>

namespace tickwise {

void Cycles::link(Mark from, Mark to) {
  if (to.node == nodes_) ++nodes_;
  leads_back_ = leads_back_ || to.node <= from.node;
  edges_.push_back({from.node, to.node, from.oldest_job != 0 && from.oldest_job == to.oldest_job});
}

std::vector<Cycles::Node> Cycles::endless_states() const {
  if (!leads_back_) return {};
  std::vector<std::pair<Node, Node>> pairs;
  pairs.reserve(edges_.size());
  for (const Edge& edge : edges_) pairs.emplace_back(edge.from, edge.to);
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass, pairs.begin(), pairs.end(),
                                                   nodes_);
  std::vector<Node> components(nodes_);
  const boost::iterator_property_map component_map{components.begin(), get(boost::vertex_index, graph)};
  std::vector<bool> has_way_out(boost::strong_components(graph, component_map));
  for (const Node last : ends_) has_way_out[components[last]] = true;
  for (const Edge& edge : edges_) {
    if (components[edge.from] != components[edge.to]) has_way_out[components[edge.from]] = true;
  }
  std::vector<bool> is_endless(has_way_out.size());
  for (const Edge& edge : edges_) {
    const Node component = components[edge.from];
    if (component == components[edge.to] && !(edge.keeps_oldest_job && has_way_out[component])) {
      is_endless[component] = true;
    }
  }
  std::vector<Node> states;
  for (Node node = 0; node < nodes_; ++node) {
    if (is_endless[components[node]]) states.push_back(node);
  }
  return states;
}

}  // namespace tickwise
