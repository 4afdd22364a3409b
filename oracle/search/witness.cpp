#include "oracle/search/witness.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <stdexcept>
#include <utility>

#include "oracle/search/order_index.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "oracle/search/trace_keeper.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

struct PathImpossible {};

/// Follows a trail and keeps every constraint, so that every unknown has a value at the end.
class PathSolver final : public SymbolicTimeline {
 public:
  /// Lag is measured against the latency of `bounds`, even where `limits` lifts it.
  PathSolver(const Trail& trail, const Bounds& limits, const Bounds& bounds, const Budget& budget)
      : SymbolicTimeline(bounds),
        trail_(trail),
        keeper_(budget),
        model_(limits, &keeper_),
        no_lag_{0us, bounds.latency},
        longest_pause_(bounds.pause) {}

  /// Throws PathImpossible, or what a Timekeeper does.
  const Outcome& run(Simulation& simulation, Listeners listeners = {}) {
    listeners.watcher = &keeper_;
    return simulation.run(*this, listeners);
  }

  [[nodiscard]] const std::optional<Pause>& pause() const { return pause_; }

  /// What a ScheduleRecorder is to answer.
  [[nodiscard]] std::vector<std::int64_t> targets() {
    const std::map<Unknown, Duration> shown = shown_readings();
    std::vector<std::int64_t> targets;
    for (const Step& step : steps_) {
      if (step.kind == Question::Kind::sleep) continue;
      if (step.result != 0) targets.push_back(value({step.result}).count());
      if (step.kind == Question::Kind::reading) targets.push_back(shown.at(step.result).count());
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

  /// What each new reading shows. One that was not observed shows its time, as near as the others let it.
  std::map<Unknown, Duration> shown_readings() {
    std::map<Unknown, Duration> shown;
    Duration last{};
    Duration lead{};
    for (const Step& step : steps_) {
      if (step.kind != Question::Kind::reading) continue;
      const auto next = observed_.lower_bound(step.result);
      const bool is_observed = next != observed_.end() && next->first == step.result;
      if (is_observed) lead = next->second - value({step.result});
      last = std::max(last, value({step.result}) + lead);
      shown[step.result] = last = next == observed_.end() ? last : std::min(last, next->second);
    }
    return shown;
  }

  /// Keeps what a schedule needs to know of the numbers that a program sees. False if it asks no more than that.
  bool note_number(const Question& question, Answer answer) {
    if (question.kind == Question::Kind::observe && question.reading->is_new) {
      observed_[question.reading->at.origin] = Duration{answer};
      return false;
    }
    // A schedule hides nothing, so it has a seed for a random number that the search did not settle.
    const bool needs_seed = question.printed == Printed::random && answer != 0;
    return question.kind == Question::Kind::hide ? needs_seed : question.kind != Question::Kind::last_reading;
  }

  void begin_run(Duration tick) override { model_.start(tick); }
  void merge(std::uint32_t /*place*/, const Fingerprinted& /*state*/) override {}

  Answer ask(const Question& question) override {
    model_.pose(question);
    const Answer answer = question.has_answer() ? next_answer(question) : 0;
    if (!model_.take(question, answer)) throw PathImpossible{};
    const bool pauses_here = std::exchange(pauses_next_, question.kind == Question::Kind::pause && answer != 0);
    if (pauses_here)
      pause_ = {std::chrono::ceil<std::chrono::milliseconds>(longest_pause_), question.window != nullptr};
    const bool replayed_alike = question.kind == Question::Kind::reached || question.kind == Question::Kind::pause ||
                                (question.kind == Question::Kind::first && question.ties == Ties::first_listed);
    if (!replayed_alike && note_number(question, answer)) {
      auto most = question.window != nullptr ? question.window->latest(no_lag_) : question.work.most;
      if (most && pauses_here) *most -= longest_pause_;  // A pause is lag.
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
  Timekeeper keeper_;
  TimeModel model_;
  Bounds no_lag_;
  Duration longest_pause_;
  std::optional<Pause> pause_;
  bool pauses_next_ = false;
  std::size_t taken_ = 0;
  std::vector<Step> steps_;
  std::map<Unknown, Duration> observed_;
};

Witness solve_path(Simulation& simulation, const Trail& trail, const Bounds& limits, const Bounds& bounds,
                   const Budget& budget) {
  PathSolver solver(trail, limits, bounds, budget);
  const Outcome solved = solver.run(simulation);
  const std::vector<std::int64_t> targets = solver.targets();
  ScheduleRecorder recorder(simulation.host(), targets);
  Timekeeper keeper(budget);
  Witness witness{
      .outcome = simulation.run(recorder, {.watcher = &keeper}), .lag = solver.lag(), .pause = solver.pause()};
  const bool is_settled = !has_unsettled_text(solved);
  if (is_settled ? !same_order(witness.outcome, solved) : witness.outcome.exit_code != solved.exit_code)
    throw std::logic_error("a schedule did not give the order it was solved for");
  witness.schedule = recorder.schedule();
  if (const std::optional<Duration> most = witness.pause ? bounds.with_pause_as_slack().slack : bounds.slack) {
    witness.lag = std::min(witness.lag, std::chrono::ceil<std::chrono::milliseconds>(*most));
  }
  return witness;
}

}  // namespace

std::optional<Witness> make_witness(Simulation& simulation, const Trail& trail, const Bounds& bounds,
                                    const Budget& budget) {
  return unless_abandoned([&] {
    try {
      return solve_path(simulation, trail, bounds, bounds, budget);
    } catch (const PathImpossible&) {
      // A seed's sleep can end within the tick that it began in, which the constraints cannot tell from no sleep.
      return solve_path(simulation, trail, Bounds::any(), bounds, budget);
    }
  });
}

std::optional<Witness> make_witness(Simulation& simulation, Seed seed, const Bounds& bounds, const Budget& budget) {
  SeededTimeline guide(seed, bounds);
  GuidedTimeline timeline(guide, bounds);
  if (run_in_time(simulation, timeline, budget) == nullptr) return std::nullopt;
  std::optional<Witness> witness = make_witness(simulation, timeline.trail(), bounds, budget);
  if (witness) witness->seed = seed;
  return witness;
}

std::optional<Witness> earliest_witness(Simulation& simulation, const Budget& budget) {
  const Schedule earliest{.host = simulation.host(), .questions = std::numeric_limits<std::uint32_t>::max()};
  ScheduleTimeline timeline(earliest);
  const Outcome* outcome = run_in_time(simulation, timeline, budget);
  return outcome == nullptr ? std::nullopt : std::optional{Witness{.outcome = *outcome, .schedule = earliest}};
}

Trace trace_path(Simulation& simulation, const Trail& trail, const Bounds& bounds, std::size_t max_events,
                 const Budget& budget) {
  PathSolver solver(trail, bounds, bounds, budget);
  TraceKeeper keeper(max_events);
  const auto run = [&] { solver.run(simulation, {.tracer = &keeper}); };
  try {
    if (!unless_abandoned([&] { return keeper.follow(run); }).has_value()) return {};
  } catch (const PathImpossible&) {
    // Only what was added to the trail can be impossible, and the events up to there still hold.
  }
  return keeper.take();
}

Trace trace_witness(Simulation& simulation, const Witness& witness, const Bounds& bounds, std::size_t max_events,
                    const Budget& budget) {
  const std::optional<RunKey> key = key_of(witness);
  if (!key) return {};
  TraceKeeper keeper(max_events);
  Timekeeper timekeeper(budget);
  const auto run = [&] { replay_with_races(simulation, *key, bounds, {&keeper, &timekeeper}); };
  return unless_abandoned([&] { return keeper.follow(run); }).has_value() ? keeper.take() : Trace{};
}

std::string repeats_after(Simulation& simulation, const Trail& trail, std::uint64_t callbacks, const Bounds& bounds,
                          const Budget& budget) {
  // The run looks for the cause in its second half.
  constexpr std::uint64_t more_callbacks = 1024;
  PathSolver solver(trail, bounds, bounds, budget);
  const Listeners listeners{.max_callbacks = 3 * callbacks + more_callbacks};
  try {
    return unless_abandoned([&] { return solver.run(simulation, listeners).repeats; }).value_or("");
  } catch (const PathImpossible&) {
    return {};
  }
}

bool is_possible(Simulation& simulation, const Trail& trail, const Bounds& bounds, const Budget& budget) {
  PathSolver solver(trail, bounds, bounds, budget);
  try {
    return unless_abandoned([&] { return solver.run(simulation).end; }).has_value();
  } catch (const PathImpossible&) {
    return false;
  }
}

}  // namespace tickwise
