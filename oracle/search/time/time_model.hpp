#pragma once

#include <optional>
#include <vector>

#include "oracle/search/time/constraints.hpp"
#include "oracle/search/time/projection.hpp"
#include "oracle/search/time/question.hpp"

namespace tickwise {

/// All that is known of time on one path. `docs/search.md` explains the constraints.
struct TimeState {
  /// The program's first look at the clock. It may show anything, so only the looks after it are pinned.
  struct Epoch {
    Instant instant;
    Duration shown{};
  };

  ConstraintGraph graph;
  Instant last;    ///< No later read can be earlier.
  Instant credit;  ///< How late the clock can be with no lag at all, counted from the worst point since the last sleep.
  std::optional<Instant> anchor;  ///< A read from which least costs below one tick are being added up.
  Duration small_work{};          ///< Those costs.
  std::optional<Epoch> epoch;
  Duration last_shown{};
  Duration worked_when_shown{};
  int observations = 0;
  std::size_t compact_size = 0;  ///< The graph's size after it was last compacted.
};

/// Says which answers a Question can have, and adds the constraints of the one that is taken.
class TimeModel {
 public:
  /// `watcher` may be null. If it abandons some work, the model is of no more use until `start`.
  TimeModel(const Bounds& bounds, Watcher* watcher) : first_bounds_(bounds), steps_(watcher) {}
  TimeModel(const TimeModel&) = delete;
  TimeModel& operator=(const TimeModel&) = delete;
  ~TimeModel() = default;

  void start(Duration tick);
  /// Adds what a question says before it is answered. Call it once for every question.
  void pose(const Question& question);
  /// The possible answers of a posed question. There may be none, if rounding let an impossible path get this far.
  const std::vector<Answer>& options(const Question& question);
  /// False if the answer is impossible. Some of its constraints may have been added even so.
  bool take(const Question& question, Answer answer);

  /// For the rest of the run, only the graph counts. It may be loosened so far that it no longer has the
  /// reads in order.
  void relax() { relaxed_ = true; }
  /// For the rest of the run, nothing bounds how late a new unknown can be.
  void lift_bounds() {
    bounds_ = Bounds::any();
    state_.credit = {};
  }

  /// Whether the graph has grown enough for `compact` to pay.
  [[nodiscard]] bool wants_compacting() const { return state_.graph.nodes.size() > 3 * state_.compact_size / 2 + 24; }
  /// Forgets every unknown that is not behind one of `live`.
  void compact(std::span<const Instant> live);
  /// The unknowns to keep with `live`, as instants, in an order that depends only on the order of `live`.
  void append_supports(std::vector<Instant>& live) const;

  [[nodiscard]] TimeState& state() { return state_; }
  [[nodiscard]] ConstraintSolver& solver() { return solver_; }
  [[nodiscard]] Projector& projector() { return projector_; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  [[nodiscard]] Duration tick() const { return tick_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_.total(); }

  /// The earliest that the clock can be read after this much more work.
  [[nodiscard]] Instant earliest_read(const Cost& work) const { return state_.last + round_down(work.least, tick_); }
  /// The credit that such a read would have. With no slack there is none, and this is the earliest read.
  [[nodiscard]] Instant credit_after(const Cost& work) const {
    return bounds_.slack ? state_.credit + work.most : earliest_read(work);
  }

  /// The earliest time at which a sleep can end that begins at `now`. A timer that is due does not let the loop sleep.
  [[nodiscard]] Instant earliest_wake(Instant now, Instant wake) const {
    return kind_of(wake.origin) == UnknownKind::arrival && tick_ > Duration{1} ? now : now + tick_;
  }

 private:
  void add_read(Unknown read, const Cost& work);
  void add_small_work(Instant read, Duration least);
  void add_arrival(const Question& question);

  /// `earlier <= later` for two times in whole ticks, as an instant to compare with the bare origin of `later`.
  [[nodiscard]] Instant in_ticks(Instant earlier, Instant later) const {
    return {earlier.origin, round_up(earlier.offset - later.offset, tick_)};
  }
  bool allows(Instant earlier, Instant later) { return solver_.allows(in_ticks(earlier, later), {later.origin}); }
  bool require(Instant earlier, Instant later) { return solver_.require(in_ticks(earlier, later), {later.origin}); }

  void add_sleep_options(const Question& question);
  void add_first_options(const Question& question);
  void add_observe_options(const Question& question);
  /// The time that contender `other` must not be before, for `winner` to be first.
  [[nodiscard]] static Instant lead(const Question& question, std::size_t winner, std::size_t other);
  bool can_be_first(const Question& question, std::size_t winner);

  bool take_sleep(const Question& question, bool sleeps);
  bool take_either_sleep(const Question& question);
  bool take_first(const Question& question, std::size_t winner);
  bool take_observation(const Question& question, Duration shown);

  Bounds first_bounds_;
  Bounds bounds_ = first_bounds_;
  bool relaxed_ = false;
  Duration tick_{1};
  TimeState state_;
  StepCounter steps_;
  ConstraintSolver solver_{state_.graph, steps_};
  Projector projector_{steps_};
  std::vector<Answer> options_;
  std::vector<Instant> instants_;
  std::vector<ConstraintGraph::Index> kept_;
};

}  // namespace tickwise
