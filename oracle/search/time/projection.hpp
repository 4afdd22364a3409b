#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "oracle/search/time/constraints.hpp"

namespace tickwise {

/// Removes unknowns from a graph and keeps all that it says about the others (Fourier-Motzkin elimination).
class Projector {
 public:
  explicit Projector(StepCounter& steps) : steps_(steps) {}

  /// `kept` are nodes of `graph`, in any order and perhaps repeated.
  void project(ConstraintGraph& graph, std::span<const ConstraintGraph::Index> kept);

 private:
  using Index = ConstraintGraph::Index;

  struct Arc {
    Index to;
    Duration weight;
  };

  struct Vertex {
    std::vector<Arc> out;
    std::vector<Index> in;
    Index new_index = ConstraintGraph::none;
    bool kept = false;
    bool removed = false;
  };

  void connect(Index from, Index to, Duration weight);
  void eliminate(Index node);
  void eliminate_all(Index count);
  /// How many arcs eliminating a node would add at most.
  [[nodiscard]] std::size_t fill_of(Index node);

  std::vector<Vertex> vertices_;
  std::vector<Index> arc_places_;  ///< Where each target stands among the arcs of the vertex being extended.
  std::vector<std::pair<std::size_t, Index>> costly_;  ///< A heap of the nodes put off, with their fill.
  StepCounter& steps_;
};

}  // namespace tickwise
