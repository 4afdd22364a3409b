#include "oracle/search/time/constraints.hpp"

#include <algorithm>
#include <stdexcept>

namespace tickwise {
namespace {

/// Far more than any span, so that a raise by it reaches every node that its start bounds from below.
constexpr Duration boundless{std::int64_t{1} << 61U};
constexpr std::size_t large_graph = 64;
constexpr std::size_t nearest_nodes = 16;

}  // namespace

ConstraintGraph::Index ConstraintGraph::find(Unknown unknown) const {
  const auto count = static_cast<Index>(nodes.size());
  for (Index near = last_found - std::min<Index>(last_found, 2); near < std::min(last_found + 3, count); ++near) {
    if (nodes[near].unknown == unknown) return last_found = near;
  }
  const auto found = std::ranges::lower_bound(nodes, unknown, {}, &Node::unknown);
  if (found == nodes.end() || found->unknown != unknown) return none;
  return last_found = static_cast<Index>(found - nodes.begin());
}

ConstraintGraph::Index ConstraintGraph::at(Unknown unknown) const {
  const Index index = find(unknown);
  if (index == none) throw std::logic_error("a loop used an instant that it had left out of its fingerprint");
  return index;
}

void ConstraintSolver::begin_raising() {
  for (const Index node : raised_) raises_[node] = {};
  raised_.clear();
  heap_.clear();
  if (raises_.size() < graph_.nodes.size()) raises_.resize(2 * graph_.nodes.size());
}

void ConstraintSolver::raise(Index node, Duration amount) {
  if (amount <= raises_[node]) return;
  if (raises_[node] == Duration::zero()) raised_.push_back(node);
  raises_[node] = amount;
  heap_.emplace_back(amount, node);
  std::push_heap(heap_.begin(), heap_.end());
}

void ConstraintSolver::pass_on(Index node) {
  const Duration value = graph_.nodes[node].value + raises_[node];
  graph_.for_each_edge(node, [&](const ConstraintGraph::Edge& edge) {
    steps_.add(1);
    raise(edge.to, value + edge.weight - graph_.nodes[edge.to].value);
  });
}

bool ConstraintSolver::spread(Index fixed) {
  const auto refused = [&] { return fixed != ConstraintGraph::none && raises_[fixed] > Duration::zero(); };
  // What refuses an edge is usually near it, while the greatest raises run on through all later reads.
  if (graph_.nodes.size() > large_graph) {
    for (std::size_t next = 0; next < std::min(raised_.size(), nearest_nodes) && !refused(); ++next)
      pass_on(raised_[next]);
  }
  while (!heap_.empty()) {
    if (refused()) return false;
    std::pop_heap(heap_.begin(), heap_.end());
    const auto [amount, node] = heap_.back();
    heap_.pop_back();
    if (amount == raises_[node]) pass_on(node);
  }
  return true;
}

bool ConstraintSolver::allows(Instant earlier, std::span<const Instant> laters) {
  begin_raising();
  const Index source = graph_.at(earlier.origin);
  const Duration least = graph_.nodes[source].value + earlier.offset;
  for (const Instant& later : laters) {
    const Index node = graph_.at(later.origin);
    raise(node, least - later.offset - graph_.nodes[node].value);
  }
  steps_.add(laters.size());
  return spread(source);
}

bool ConstraintSolver::require(Instant earlier, Instant later) {
  if (earlier.origin == later.origin) return earlier.offset <= later.offset;
  if (!allows(earlier, later)) return false;
  for (const Index node : raised_) graph_.nodes[node].value += raises_[node];
  graph_.link(graph_.at(earlier.origin), graph_.at(later.origin), earlier.offset - later.offset);
  return true;
}

bool ConstraintSolver::entails(Instant earlier, Instant later) { return !allows(later + Duration{1}, earlier); }

void ConstraintSolver::measure_from(Instant start) {
  begin_raising();
  start_value_ = value(start);
  raise(graph_.at(start.origin), boundless);
  spread(ConstraintGraph::none);
}

std::optional<Duration> ConstraintSolver::least_gap_to(Instant end) const {
  const Index node = graph_.at(end.origin);
  if (raises_[node] == Duration::zero()) return std::nullopt;
  return graph_.nodes[node].value + end.offset - start_value_ - (boundless - raises_[node]);
}

}  // namespace tickwise
