#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/job.hpp"

namespace tickwise {

/// The graph of the states that a search has compared, kept to tell a wait from a program that never ends.
///
/// A path that comes back to a state is cut off there. That loses nothing if some job waits through the whole cycle,
/// as a timeout does while an interval ticks, since that job has its turn in the end. Nor does it if the program finds
/// at each round that a deadline has not passed, and never moves the deadline.
class Cycles {
 public:
  using Node = std::uint32_t;

  /// The last state on a path.
  struct Mark {
    Node node = 0;
    JobId oldest_job = 0;  ///< Of those that were awaited there, or 0 if none was.
    // Origins, which rise along a path.
    std::uint32_t newest_reading = 0;  ///< Of those that the program kept there.
    std::uint32_t last_unknown = 0;
    bool has_met_deadline = false;  ///< Since then, it has found that only so much time had passed after one of those.
  };

  /// What the next new state is to be called.
  [[nodiscard]] Node fresh_node() const { return nodes_; }
  /// Records that a path goes from one state to another, which is an old one or the fresh one.
  void link(Mark from, Mark to);
  /// Records that a run has ended, or stopped mattering, after this state.
  void end_after(Mark last) { ends_.push_back(last.node); }

  /// The states, in rising order, among which a run can go round for ever. Ask only when every path has been run.
  [[nodiscard]] std::vector<Node> endless_states() const;
  [[nodiscard]] std::size_t bytes() const { return edges_.size() * sizeof(Edge) + ends_.size() * sizeof(Node); }

 private:
  struct Edge {
    Node from;
    Node to;
    bool keeps_oldest_job;
    bool renews_reading;
    bool meets_deadline;
  };

  /// The strongly connected components of some of the edges.
  struct Components {
    std::vector<Node> of_node;
    std::vector<bool> has_way_out;

    [[nodiscard]] bool contain(const Edge& edge) const { return of_node[edge.from] == of_node[edge.to]; }
  };

  [[nodiscard]] Components components_of(const std::vector<Edge>& edges) const;

  Node nodes_ = 1;  ///< Node 0 is the start.
  std::vector<Edge> edges_;
  std::vector<Node> ends_;
  bool leads_back_ = false;
};

}  // namespace tickwise
