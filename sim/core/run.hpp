#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/limits.hpp"
#include "sim/core/outcome.hpp"
#include "sim/core/program.hpp"
#include "sim/core/repeats.hpp"
#include "sim/core/timeline.hpp"
#include "sim/core/trace.hpp"

namespace tickwise {

/// Follows a run closely enough to abandon it, which it does by throwing.
class Watcher {
 public:
  virtual ~Watcher() = default;
  /// `output` is all that has been printed so far.
  virtual void printed(std::string_view output) = 0;
  /// Called every few thousand callbacks.
  virtual void pulse(const Outcome& so_far) = 0;
  /// Called many times a second while callbacks compute. `in_new_callback` is false from the second time in one.
  virtual void working(bool /*in_new_callback*/) {}
  /// The simulator has done about so much work. That is counted and not timed, so it is the same on every machine.
  virtual void computed(Duration /*effort*/) {}
  /// Whether it is about to abandon the run. A long run then tells `repeating` what keeps it going, as in an Outcome.
  [[nodiscard]] virtual bool is_nearly_out_of_time() const { return false; }
  virtual void repeating(const std::string& /*repeats*/) {}
  /// Called as each turn of the loop begins, which is when a Simulation can be saved.
  virtual void turning() {}
};

/// Hears of each job that is queued or cancelled.
class JobFollower {
 public:
  virtual ~JobFollower() = default;
  virtual void queued(const Job& job, Queue queue, std::string_view api) = 0;
  virtual void cancelled(const Job& job) = 0;
};

/// Unwinds a run that has ended. It is no std::exception, so that no handler for errors catches it.
struct RunEnded {};

/// Who listens to a run. A run with no listeners does no work for them.
struct Listeners {
  Tracer* tracer = nullptr;
  Watcher* watcher = nullptr;
  std::optional<std::uint64_t> max_callbacks;  ///< A lower limit, for a listener that needs no more.
  bool details = false;                        ///< The tracer also hears of promises and of standard error.
  bool resumes = false;  ///< The watcher has restored a checkpoint, from which the run is to go on.
};

/// What a Run needs to know of its loop.
class Loop : public Fingerprinted {
 public:
  /// Runs the program to its end, from a clean state. Call it through `Run::execute`.
  virtual void run() = 0;
  /// The same from the start of a turn, to which a checkpoint has brought it back.
  virtual void resume() = 0;
  /// What is waiting to run, as phrases such as "2 timers", for a report of starvation.
  [[nodiscard]] virtual std::vector<std::string> waiting() const = 0;
};

/// "1 timer" or "2 timers", appended to `phrases` unless `count` is 0.
void add_waiting(std::vector<std::string>& phrases, std::size_t count, std::string_view noun);

/// What a loop and its program share during a run: the timeline, the outcome, the limits and the trace.
/// One Run serves many runs in turn.
///
/// A run that ends early is unwound by an exception, which may start in any call to this class or to the timeline.
/// Code in between must let unknown exceptions pass, and must reset its state at the start of the next run.
class Run {
 public:
  explicit Run(const Limits& limits) : limits_(limits) {}

  /// Runs `loop` with `program`. The outcome is valid until the next call.
  const Outcome& execute(Loop& loop, Program& program, Timeline& timeline, const Listeners& listeners);

  [[nodiscard]] Timeline& timeline() const { return *timeline_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] Outcome& outcome() { return outcome_; }
  [[nodiscard]] bool traced() const { return listeners_.tracer != nullptr; }
  [[nodiscard]] bool traces_details() const { return listeners_.details; }

  /// Makes a job of a callback that `api` hands to `queue`, where it may have to wait for the time `due`.
  /// That becomes an optional only for a trace, since building one and copying it stalls the processor.
  template <std::convertible_to<std::optional<Instant>> Due = std::nullopt_t>
  [[nodiscard]] Job enqueue(Callback callback, Queue queue, std::string_view api, Due due = std::nullopt) {
    const Job job{callback, ++jobs_};
    if (notes_queued_) note_queued(job, queue, api, due);
    return job;
  }

  /// Says that the program is setting an interval, before its first job is made.
  void note_interval(Callback callback);

  void cancel(const Job& job) {
    if (traced()) trace_cancelled(job.id);
    if (follower_ != nullptr) follower_->cancelled(job);
  }

  /// For all runs from now on.
  void follow_jobs(JobFollower& follower) { follower_ = &follower; }

  [[nodiscard]] JobId last_job() const { return jobs_; }

  /// Counts a job against the limit and charges its cost, just before it runs. `rule` is why it is next.
  void begin(const Job& job, Queue queue, const Rule& rule) {
    if (--countdown_ == 0) check_callbacks(job.callback, queue);
    const bool drained = queue == Queue::microtask || queue == Queue::tick;
    drained_in_a_row_ = drained ? drained_in_a_row_ + 1 : 0;
    timeline_->spend(drained ? drained_cost : task_cost);
    if (traced()) trace_started(job, queue, rule);
  }

  void finish(const Job& job) {
    if (traced()) trace_finished(job.id);
  }

  /// Begins, calls and finishes a job. It does not release the callback.
  Completion call(const Job& job, Queue queue, const Rule& rule) {
    begin(job, queue, rule);
    const Completion completion = program_->call(job.callback);
    finish(job);
    return completion;
  }

  /// A program says this often during a long callback.
  void note_long_work();
  /// See `Watcher::computed`.
  void note_effort(Duration effort) const {
    if (listeners_.watcher != nullptr) listeners_.watcher->computed(effort);
  }

  /// Appends to the console. Programs print through their loop, which knows what printing costs.
  void write(std::string_view text);
  void write_diagnostic(std::string_view text);

  /// A reading of the clock and the seed of `Math.random` as the program sees them through `api`.
  [[nodiscard]] Duration observe_clock(std::string_view api, const Reading& reading);
  [[nodiscard]] std::uint64_t observe_random(std::string_view api);

  /// Ends the run if `time` is past the `until` limit. Loops ask before they sleep and before they start work.
  void check_until(Instant time) {
    if (limits_.until) stop_if_past_until(time);
  }

  void begin_turn() const {
    if (listeners_.watcher != nullptr) listeners_.watcher->turning();
  }

  void phase(std::string_view name) {
    if (traced()) trace_phase(name);
  }

  /// Traces and sleeps.
  void sleep_until(Instant wake) {
    check_until(wake);
    slept_ = wake.origin == 0 ? wake.offset : slept_ + wake.offset;
    if (slept_ > max_virtual_time - last_years) check_virtual_time();
    if (traced()) trace_slept(wake);
    timeline_->sleep_until(wake);
  }

  /// Stamps an event with the time and passes it on. Call it only if `traced()`.
  void trace(TraceEvent event);
  void trace_access(const FileAccess& access) { listeners_.tracer->accessed(access); }

  /// Adds a test to the outcome, and ends the run if `Limits::tests` wants no more of it.
  void report_test(TestOutcome report);

  /// Adds the program and the limits to a loop's fingerprint.
  void fingerprint(Fingerprint& print) const;

  /// Ends the run at once.
  [[noreturn]] void stop(End end);
  /// Ends the run with `End::limit`. The message names the limit and how to raise it.
  [[noreturn]] void stop_at_limit(std::string message);
  /// The same for the limit of virtual time.
  [[noreturn]] void stop_at_time_limit();

 private:
  static constexpr Cost task_cost{Duration{1}, Duration{2}, Duration{20}};
  static constexpr Cost drained_cost{Duration{0}, Duration{0}, Duration{2}};
  /// The end of virtual time, in which the longest interval has some turns.
  static constexpr std::chrono::years last_years{5};

  void reset();
  // Those that are marked cold lie on the path of every callback, and a plain run seldom or never calls them.
  [[gnu::cold]] void check_callbacks(Callback callback, Queue queue);
  void check_output(std::size_t written);
  [[gnu::cold]] void check_virtual_time();
  [[nodiscard]] std::uint64_t callbacks_begun() const { return callbacks_ - countdown_; }
  /// From now on, looks for what keeps the run going.
  void near_limit() { near_limit_ = notes_queued_ = true; }
  /// Stops at `limit`, and names that cause if there is one.
  [[noreturn]] void stop_repeating(std::string_view limit, std::string_view advice);
  void heed_interruption();
  void restart_countdown();
  [[gnu::cold]] void stop_if_past_until(Instant time);
  void note_observation(std::string_view api);
  void trace_here(TraceEvent event);
  [[gnu::cold]] void note_queued(Job job, Queue queue, std::string_view api, std::optional<Instant> due);
  [[gnu::cold]] void trace_cancelled(JobId job);
  [[gnu::cold]] void trace_started(Job job, Queue queue, const Rule& rule);
  [[gnu::cold]] void trace_finished(JobId job);
  [[gnu::cold]] void trace_phase(std::string_view name);
  [[gnu::cold]] void trace_slept(Instant wake);

  Limits limits_;
  Loop* loop_ = nullptr;
  Program* program_ = nullptr;
  Timeline* timeline_ = nullptr;
  Listeners listeners_;
  JobFollower* follower_ = nullptr;
  Outcome outcome_;
  Repeats repeats_;
  bool near_limit_ = false;
  bool notes_queued_ = false;  ///< The run is traced, followed or near a limit.
  std::uint64_t max_callbacks_ = 0;
  std::optional<std::chrono::steady_clock::time_point> interrupted_since_;  ///< When a run first saw it.
  JobId jobs_ = 0;
  Duration slept_{};                    ///< The time of the last wake-up. With symbolic time, the sum of all waits.
  std::uint64_t countdown_ = 0;         ///< Callbacks until the next look at the limit.
  std::uint64_t callbacks_ = 0;         ///< Callbacks begun, once `countdown_` has run out.
  std::uint64_t worked_in_ = 0;         ///< The last callback that did long work.
  std::uint64_t drained_in_a_row_ = 0;  ///< Ticks and microtasks since the last callback of another kind.
};

}  // namespace tickwise
