#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/browser/task_queues.hpp"
#include "sim/browser/timed_tasks.hpp"
#include "sim/core/fifo.hpp"

namespace tickwise::browser {

/// Holds tasks from when they are posted until they run, and decides which is next.
///
/// It asks the timeline as late and as little as it can, since each open question doubles the work of a search.
class Scheduler {
 public:
  explicit Scheduler(Page& page);

  /// Queues a task now.
  [[gnu::noinline]] void post(Task task);
  /// For Firefox: adds a scheduler task, and queues a turn in `lane` that goes to whichever such task is best by then.
  void post_turn(Task task, Lane lane);
  /// The task that such a turn goes to.
  Task take_turn();
  /// In an engine, queues what has come from outside the thread while the task has been running.
  void catch_up();
  /// Queues a task from outside the thread, at `at`.
  [[gnu::noinline]] void post_at(const Task& task, Instant at) { arrivals_.add(task, at); }
  /// Queues a task once its delay has ended at `due`, or now if it has none.
  void post_delayed(const Task& task, Duration delay, Instant due);
  void add_input(Callback steps, std::string_view api, Instant at);
  /// Adds one just ahead of the next input, which there must be. If it `waits`, tasks and responses go first.
  void add_input_ahead(Callback steps, std::string_view api, bool waits);

  /// Removes a task, wherever it waits, if it has not run.
  std::optional<Task> cancel(Task::Key key);
  void set_priority(WebId id, TaskPriority priority);

  [[nodiscard]] Lane new_private_lane() { return ready_.new_private_lane(); }

  /// Whether anything but a timer may still run.
  [[nodiscard]] bool has_other_work() const { return !ready_.empty() || has_timed_work(); }
  /// The same, of what is not yet runnable.
  [[nodiscard]] bool has_timed_work() const;
  /// Whether one of Firefox's scheduler tasks above the background priority is runnable.
  [[nodiscard]] bool has_visible_scheduler_task() const;

  /// Waits for a task if none is runnable, and takes the one that runs next. `rule` is set to why.
  [[gnu::flatten]] Task next(const Rule*& rule);
  /// Where only timers are left, no profile has a choice to make. Waits for the first, and gives why it is next.
  const Rule& await_lone_timer();
  /// The time at which the running task was taken.
  [[nodiscard]] Instant task_start() const { return now_; }

  void list_waiting(std::vector<std::string>& phrases) const;
  void fingerprint(Fingerprint& print) const;

 private:
  /// What becomes runnable with time.
  enum class Timed : std::uint8_t { input, timer, arrival, frame, delayed, idle, queued };

  /// Timed things that are pending, as the two sides of a race.
  struct Field {
    std::array<Timed, 6> kinds{};
    std::array<Contender, 6> sides;
    std::size_t size = 0;

    void add(Timed kind, const std::optional<Contender>& contender) {
      if (!contender) return;
      kinds[size] = kind;
      sides[size++] = *contender;
    }
    [[nodiscard]] std::span<Contender> contenders() { return {sides.data(), size}; }
  };

  struct Input {
    Task task;
    Instant at;
  };

  [[nodiscard]] std::optional<Contender> next_input();
  /// The first of `delayed_`, which is not empty, unless a timer holds it back at `now`.
  [[nodiscard]] std::optional<Contender> delayed_at(Instant now);
  /// The same, unless a timer will wake the loop for it.
  [[nodiscard]] std::optional<Contender> delayed_wake();
  [[nodiscard]] std::size_t earliest(const Rule& rule);
  [[nodiscard]] bool is_due(const std::optional<Contender>& contender, const Rule& rule);
  void wait();
  void sleep_until(Instant wake);
  /// Reads the clock between two tasks.
  [[nodiscard]] Instant read_boundary();
  Task take(Timed kind);
  [[nodiscard]] TaskQueues& scheduled_tasks();

  // The standard's way: standard_choice.cpp.
  Task choose_freely();
  [[nodiscard]] std::optional<std::size_t> race_idle_period();
  Task choose_lane();

  // An engine's way: engine_choice.cpp.
  void admit(Instant now, bool at_boundary);
  [[nodiscard]] static const Rule& rule_for(Timed kind);
  Task choose_by_priority(const Rule*& rule);
  std::optional<Task> take_urgent_frame();
  [[nodiscard]] bool has_own_tasks();
  [[nodiscard]] bool breaks_streak();
  [[nodiscard]] bool timer_is_ahead_of(const Task* task);

  Page& page_;
  TaskQueues ready_;
  TaskQueues turn_takers_;  ///< Firefox's scheduler tasks, for each of which `ready_` has a turn.
  TimedTasks arrivals_;
  TimedTasks delayed_;
  Fifo<Input> inputs_;
  std::optional<Instant> input_arrival_;  ///< When the first of `inputs_` really comes.
  bool input_waits_ = false;
  Instant now_;
  std::uint8_t timer_streak_ = 0;  ///< Delayed timers in a row that have run ahead of a waiting task.
  Field field_;
};

}  // namespace tickwise::browser
