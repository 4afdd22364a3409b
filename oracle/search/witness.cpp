#include "oracle/search/witness.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "oracle/search/order_index.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/trace_keeper.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

struct PathImpossible {};

/// Follows a trail and keeps every constraint, so that every unknown has a value at the end.
class PathSolver final : public SymbolicTimeline {
 public:
  /// Lag is measured against the latency of `bounds`, even where `limits` lifts it.
  PathSolver(const Trail& trail, const Bounds& limits, const Bounds& bounds)
      : SymbolicTimeline(bounds.slack), trail_(trail), model_(limits), no_lag_{0us, bounds.latency} {}

  /// What a ScheduleRecorder is to answer.
  [[nodiscard]] std::vector<std::int64_t> targets() {
    std::vector<std::int64_t> targets;
    for (const Step& step : steps_) {
      if (step.kind == Question::Kind::sleep) continue;
      if (step.result != 0) targets.push_back(value({step.result}).count());
      if (step.kind > Question::Kind::sleep) targets.push_back(step.answer);
    }
    return targets;
  }

  /// The least slack under which the solution is legal. It mirrors `TimeModel::add_read`.
  [[nodiscard]] std::chrono::milliseconds lag() {
    Duration lag{};
    Duration credit{};
    Duration last{};
    for (const Step& step : steps_) {
      if (step.kind == Question::Kind::arrival) {
        if (step.most) lag = std::max(lag, value({step.result}) - value(step.subject) - *step.most);
      } else if (step.kind == Question::Kind::sleep) {
        credit += step.most.value_or(0us);
        const Duration wake = value(step.subject);
        const Duration earned = step.spin ? std::min(wake, credit + *step.spin) : wake;
        if (wake >= model_.earliest_wake({0, last}, step.subject).offset) credit = std::max(credit, earned);
      } else if (step.result != 0) {
        last = value({step.result});
        credit = std::min(credit + step.most.value_or(0us), last);
        lag = std::max(lag, last - credit - (model_.tick() - 1us));
      }
    }
    return std::chrono::ceil<std::chrono::milliseconds>(lag);
  }

 private:
  struct Step {
    Question::Kind kind;
    Unknown result;
    Instant subject;
    std::optional<Duration> most;  ///< The most work before a read, or the longest that an arrival takes with no lag.
    Answer answer;
    std::optional<Duration> spin;
  };

  Duration value(Instant instant) {
    return round_down(model_.solver().value({instant.origin}), model_.tick()) + instant.offset;
  }

  void begin_run(Duration tick) override { model_.start(tick); }
  void merge(std::uint32_t /*place*/, const Fingerprinted& /*state*/) override {}

  Answer ask(const Question& question) override {
    model_.pose(question);
    const Answer answer = question.has_answer() ? next_answer(question) : 0;
    if (!model_.take(question, answer)) throw PathImpossible{};
    const bool replayed_alike = question.kind == Question::Kind::reached ||
                                (question.kind == Question::Kind::first && question.ties == Ties::first_listed);
    if (!replayed_alike) {
      const auto most = question.window != nullptr ? question.window->latest(no_lag_) : question.work.most;
      steps_.push_back({question.kind, question.result, question.subject, most, answer, question.spin});
    }
    return answer;
  }

  Answer next_answer(const Question& question) {
    if (taken_ < trail_.size()) return trail_[taken_++];
    const std::vector<Answer>& options = model_.options(question);
    if (options.empty()) throw PathImpossible{};
    return options.front();
  }

  const Trail& trail_;
  TimeModel model_;
  Bounds no_lag_;
  std::size_t taken_ = 0;
  std::vector<Step> steps_;
};

Witness solve_path(Simulation& simulation, const Trail& trail, const Bounds& limits, const Bounds& bounds) {
  PathSolver solver(trail, limits, bounds);
  const Outcome solved = simulation.run(solver, {});
  const std::vector<std::int64_t> targets = solver.targets();
  ScheduleRecorder recorder(simulation.host(), targets);
  Witness witness{.outcome = simulation.run(recorder, {}), .lag = solver.lag()};
  if (!same_order(witness.outcome, solved))
    throw std::logic_error("a schedule did not give the order it was solved for");
  witness.schedule = recorder.schedule();
  if (bounds.slack) witness.lag = std::min(witness.lag, std::chrono::ceil<std::chrono::milliseconds>(*bounds.slack));
  return witness;
}

}  // namespace

Witness make_witness(Simulation& simulation, const Trail& trail, const Bounds& bounds) {
  try {
    return solve_path(simulation, trail, bounds, bounds);
  } catch (const PathImpossible&) {
    // A seed's sleep can end within the tick that it began in, which the constraints cannot tell from no sleep.
    return solve_path(simulation, trail, Bounds::any(), bounds);
  }
}

bool is_possible(Simulation& simulation, const Trail& trail, const Bounds& bounds) {
  PathSolver solver(trail, bounds, bounds);
  try {
    simulation.run(solver, {});
    return true;
  } catch (const PathImpossible&) {
    return false;
  }
}

Trace trace_path(Simulation& simulation, const Trail& trail, const Bounds& bounds, std::size_t max_events) {
  PathSolver solver(trail, bounds, bounds);
  TraceKeeper keeper(max_events);
  try {
    keeper.follow([&] { simulation.run(solver, {.tracer = &keeper}); });
  } catch (const PathImpossible&) {
    // Only what was added to the trail can be impossible, and the events up to there still hold.
  }
  return keeper.take();
}

Witness earliest_witness(Simulation& simulation) {
  const Schedule earliest{.host = simulation.host(), .questions = std::numeric_limits<std::uint32_t>::max()};
  ScheduleTimeline timeline(earliest);
  return {.outcome = simulation.run(timeline, {}), .schedule = earliest};
}

Witness make_witness(Simulation& simulation, Seed seed, const Bounds& bounds) {
  SeededTimeline guide(seed, bounds);
  GuidedTimeline timeline(guide, bounds);
  simulation.run(timeline, {});
  Witness witness = make_witness(simulation, timeline.trail(), bounds);
  witness.seed = seed;
  return witness;
}

}  // namespace tickwise
