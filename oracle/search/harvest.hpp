#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/search/findings.hpp"
#include "oracle/search/goal.hpp"
#include "oracle/search/order_index.hpp"
#include "oracle/search/time/question.hpp"
#include "sim/core/checkpoint.hpp"

namespace tickwise {

/// A run that a search wanted.
struct FoundRun {
  Outcome outcome;
  Trail trail;
};

/// The furthest that the unwanted runs followed a claimed output, and what they did there.
struct NearestMiss {
  std::size_t lines = 0;
  std::set<std::string> wrong_lines;
  std::set<int> exit_codes;
  bool stays_alive = false;    ///< One had nothing left to run, but would never exit.
  std::optional<Trail> trail;  ///< Of a run that printed one of `wrong_lines`. It stops there.
  bool is_known = true;        ///< False if no run was found that gets as far as one might.

  [[nodiscard]] bool is_like(const NearestMiss& other) const {
    return lines == other.lines && wrong_lines == other.wrong_lines && exit_codes == other.exit_codes &&
           stays_alive == other.stays_alive;
  }
};

struct SearchResult {
  std::vector<FoundRun> found;  ///< One for each distinct order, or just the first if the goal wants only one.
  Coverage coverage;
  NearestMiss miss;

  /// Whether no path was left unvisited, though the numbers that the program saw may not all have been tried.
  [[nodiscard]] bool finished() const { return coverage.complete() || coverage.gap == Coverage::Gap::observation; }
};

/// Holds the runs of a search against its goal, and keeps what they show.
class Harvest {
 public:
  explicit Harvest(Goal goal) : goal_(std::move(goal)) {}

  void begin_run();
  /// Takes in all that the run has printed so far. False if it can no longer be wanted.
  [[nodiscard]] bool follow(std::string_view output) { return goal_.follow(output); }
  void end_run(const Outcome& outcome, const Trail& trail);
  void abandon_run(const Trail& trail);
  /// Takes in a whole run that was made elsewhere.
  void add(const Outcome& outcome, const Trail& trail) {
    begin_run();
    end_run(outcome, trail);
  }

  void save(Checkpoint& checkpoint) { checkpoint.keep(goal_); }

  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] SearchResult& result() { return result_; }
  [[nodiscard]] bool has_found(const Outcome& outcome) { return index_.find(outcome).has_value(); }
  /// Whether it has left out a run of a known order that a claim could tell from that.
  [[nodiscard]] bool has_hidden_result() const { return has_hidden_result_; }
  /// Roughly how much memory it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  /// `outcome` is null for a run that was abandoned.
  void note_miss(const Outcome* outcome, const Trail& trail);

  Goal goal_;
  OrderIndex index_;
  SearchResult result_;
  std::size_t bytes_ = 0;
  bool has_hidden_result_ = false;
};

}  // namespace tickwise
