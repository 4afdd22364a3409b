#pragma once

#include <deque>
#include <limits>
#include <memory>
#include <optional>

#include "oracle/search/budget.hpp"
#include "oracle/search/frontier.hpp"
#include "oracle/search/harvest.hpp"
#include "oracle/search/junctions.hpp"
#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/time/zone_store.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Runs the paths of a program one by one, forking wherever time leaves an answer open.
///
/// A branch goes on from a checkpoint shortly before its fork, or else from the top. Up to the fork it takes the
/// recorded answers, with no constraints at all; there it picks up the constraints that were saved.
class PathSearch final : public SymbolicTimeline, public Watcher {
 public:
  enum class Kind : std::uint8_t {
    exact,
    contrary,  ///< Exact, but each run goes on with the last answer at a fork, and not with the first.
    // The relaxed kinds join all the paths to a state. They find all that an exact search does, and maybe more.
    bounded,
    unbounded,  ///< Keeps the bounds only up to the first fork.
  };

  /// Thrown by a first run that is long, unless the budget has paid for one as long before.
  struct Long {};

  /// Thrown by a run that needs what the options ignore.
  struct Needs {
    Detail detail;
  };

  PathSearch(Simulation& simulation, Goal goal, const SearchOptions& options, Budget& budget, Kind kind);

  /// Runs one more path. False if there is none, or the search must stop.
  bool advance();
  [[nodiscard]] SearchResult finish();

  [[nodiscard]] std::uint64_t steps() const { return steps_ + model_.steps() + zones_.steps() + junctions_.steps(); }
  [[nodiscard]] ZoneStore::Tally zone_tally() const { return zones_.tally(); }
  /// The most answers that one run has taken.
  [[nodiscard]] std::size_t longest_trail() const { return longest_trail_; }
  /// Has the search give up at a run that takes more answers than this.
  void limit_trails(std::size_t most) { most_answers_ = most; }
  /// The same once it has more open branches than this, or a race has more sides.
  void limit_branches(std::size_t most) { most_branches_ = most; }
  [[nodiscard]] Harvest& harvest() { return harvest_; }
  [[nodiscard]] Coverage& coverage() { return harvest_.result().coverage; }
  [[nodiscard]] std::size_t open_branches() const {
    return frontier_.size() + junctions_.waiting() + (suspended_ ? 1 : 0);
  }
  /// Whether it has no path left, has met a limit, or has found the one run that is wanted.
  [[nodiscard]] bool is_over() {
    return open_branches() == 0 || !coverage().complete() ||
           (harvest_.goal().wants_one() && !harvest_.result().found.empty());
  }
  [[nodiscard]] bool covered_all() { return open_branches() == 0 && coverage().complete(); }

 private:
  /// A path that ended in a state which an earlier one had reached.
  struct Return {
    Cycles::Node state;
    std::uint64_t callbacks;
    std::shared_ptr<const Trail> trail;
  };

  [[nodiscard]] bool decides_answer() const { return kind_ == Kind::exact; }
  [[nodiscard]] bool is_relaxed() const { return kind_ >= Kind::bounded; }
  [[nodiscard]] bool replaying() const { return branch_.trail != nullptr; }

  bool meets_limit();
  void stop_if_endless();
  void settle_budget();
  void charge(std::uint64_t cost);
  Branch next_branch();
  void run_branch(Branch branch);
  [[noreturn]] void give_up(Coverage::Gap gap);
  [[nodiscard]] Branch here() const;
  void relax();
  [[nodiscard]] Checkpoint checkpoint_here();
  Answer recall();
  Answer decide(const Question& question);
  [[nodiscard]] Cycles::Mark mark_of(Cycles::Node node) const;
  void pass(Cycles::Node node);
  void compare_with_earlier_paths();
  void join_earlier_paths();
  void leave_junction(const Points& points);

  void printed(std::string_view output) override;
  void turning() override;
  void pulse(const Outcome& so_far) override;
  void working(bool in_new_callback) override;
  void computed(Duration effort) override { budget_.note_effort(effort); }
  [[nodiscard]] bool is_nearly_out_of_time() const override { return budget_.abandons_run_soon(); }
  void repeating(const std::string& repeats) override { coverage().repeats = repeats; }
  [[nodiscard]] bool keeps_answers() const override { return !is_relaxed(); }
  [[nodiscard]] bool ignores(Detail detail) const override {
    return options_.ignored[static_cast<std::size_t>(detail)];
  }
  [[nodiscard]] bool approximates() const override { return options_.approximates; }
  bool test_span(Instant later, Instant earlier, Duration holds_from, Duration fails_until, const Rule& rule) override;
  void need(Detail detail) override;
  void begin_run(Duration tick) override;
  Answer ask(const Question& question) override;
  void merge(std::uint32_t place, const Fingerprinted& state) override;

  Kind kind_;
  std::size_t bytes_of_checkpoints_ = 0;  ///< Before all that holds a waypoint.
  Simulation& simulation_;
  const SearchOptions& options_;
  Budget& budget_;
  Harvest harvest_;
  TimeModel model_;
  Frontier frontier_;
  ZoneStore zones_;
  Junctions junctions_;
  Cycles cycles_;
  std::deque<Return> returns_;  ///< The latest, one of which may show what keeps a run from ending.
  std::size_t answers_in_returns_ = 0;
  Fingerprint print_;
  Branch branch_;                    ///< Until the run has got there.
  std::optional<Branch> suspended_;  ///< The rest of a long run, which has made way for other searches.
  Cycles::Mark mark_;
  std::shared_ptr<Trail> trail_;
  std::optional<Trail> observing_trail_;      ///< Leads to the first number that a program was seen to look at.
  std::optional<std::size_t> relaxed_after_;  ///< How many answers of this run came before the search relaxed.
  std::size_t longest_trail_ = 0;
  std::size_t most_answers_ = std::numeric_limits<std::size_t>::max();
  std::size_t most_branches_ = std::numeric_limits<std::size_t>::max();
  int merges_left_ = 0;
  Waypoint::Link waypoint_;  ///< The last one of this run.
  std::uint64_t steps_at_waypoint_ = 0;
  std::uint64_t turns_ = 0;         ///< Of this run.
  std::uint64_t merge_points_ = 0;  ///< Of this run.
  std::uint64_t pulses_ = 0;        ///< Of this run.
  std::uint64_t steps_ = 0;
  std::uint64_t suspend_at_steps_ = 0;
  std::uint64_t settled_steps_ = 0;
  Budget::Clock::time_point next_progress_;
};

}  // namespace tickwise
