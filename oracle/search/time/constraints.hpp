#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "oracle/search/time/step_counter.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// The origin of a symbolic Instant.
using Unknown = std::uint32_t;

/// Of a list of instants, the one at position `later` is at least `gap` after that at `earlier`.
struct Bound {
  std::uint32_t earlier;
  std::uint32_t later;
  Duration gap;

  /// What it says of their origins.
  [[nodiscard]] Duration weight_among(std::span<const Instant> instants) const {
    return instants[earlier].offset + gap - instants[later].offset;
  }
};

/// Difference constraints as a graph, with one solution. Each edge says that `to` is at least `weight` after its node.
struct ConstraintGraph {
  using Index = std::uint32_t;
  static constexpr Index none = std::numeric_limits<Index>::max();

  struct Node {
    Unknown unknown = 0;
    Unknown parent = 0;  ///< The unknown that it is defined by, or itself. Large graphs keep that while it lives.
    Index first_edge = none;
    Duration value{};
  };

  struct Edge {
    Index to = 0;
    Index next = none;
    Duration weight{};
  };

  std::vector<Node> nodes;  ///< In rising order of unknown.
  std::vector<Edge> edges;
  mutable Index last_found = 0;  ///< Most searches are for a neighbour of the last.

  /// The node of an unknown, or `none` if it has been forgotten.
  [[nodiscard]] Index find(Unknown unknown) const;
  /// The same for an unknown that must be there.
  [[nodiscard]] Index at(Unknown unknown) const;

  void link(Index from, Index to, Duration weight) {
    edges.push_back({to, std::exchange(nodes[from].first_edge, static_cast<Index>(edges.size())), weight});
  }

  void unlink_all() {
    for (Node& node : nodes) node.first_edge = none;
    edges.clear();
  }

  template <typename Visit>
  void for_each_edge(Index from, Visit visit) const {
    for (Index edge = nodes[from].first_edge; edge != none; edge = edges[edge].next) visit(edges[edge]);
  }

  /// Whether one edge alone says that `to` is at least `weight` after `from`.
  [[nodiscard]] bool has_edge(Index from, Index to, Duration weight) const {
    for (Index edge = nodes[from].first_edge; edge != none; edge = edges[edge].next) {
      if (edges[edge].to == to && edges[edge].weight >= weight) return true;
    }
    return from == to && weight <= Duration::zero();
  }

  [[nodiscard]] std::size_t bytes() const { return nodes.size() * sizeof(Node) + edges.size() * sizeof(Edge); }
};

/// Adds to and queries a ConstraintGraph, keeping its solution the least one.
///
/// The method is Cotton and Maler's, "Fast and Flexible Difference Constraint Propagation for DPLL(T)" (2006): with a
/// solution at hand, Dijkstra's algorithm finds what a new edge moves, and the edge is refused if it moves its own
/// source.
class ConstraintSolver {
 public:
  /// Each edge that it looks at is a step.
  ConstraintSolver(ConstraintGraph& graph, StepCounter& steps) : graph_(graph), steps_(steps) {}

  [[nodiscard]] Duration value(Instant instant) const {
    return graph_.nodes[graph_.at(instant.origin)].value + instant.offset;
  }

  /// Adds `earlier <= later`. If that is impossible, it changes nothing and returns false.
  bool require(Instant earlier, Instant later);
  /// Whether `earlier` can be no later than all of `laters` at once.
  [[nodiscard]] bool allows(Instant earlier, std::span<const Instant> laters);
  [[nodiscard]] bool allows(Instant earlier, Instant later) { return allows(earlier, std::span{&later, 1}); }
  /// Whether `earlier <= later` in every solution.
  [[nodiscard]] bool entails(Instant earlier, Instant later);

  /// Prepares `least_gap_to` for one starting point. It lasts until the next call of any other function.
  void measure_from(Instant start);
  /// The least that `end` can be after the start, or nothing if it can be any time before it.
  [[nodiscard]] std::optional<Duration> least_gap_to(Instant end) const;

 private:
  using Index = ConstraintGraph::Index;

  void begin_raising();
  void raise(Index node, Duration amount);
  void pass_on(Index node);
  /// Passes the raises on. False if they would raise `fixed`.
  bool spread(Index fixed);

  ConstraintGraph& graph_;
  StepCounter& steps_;
  std::vector<Duration> raises_;
  std::vector<Index> raised_;
  std::vector<std::pair<Duration, Index>> heap_;
  Duration start_value_{};
};

}  // namespace tickwise
