#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "sim/browser/task_queues.hpp"
#include "sim/browser/timer_lists.hpp"
#include "sim/core/fifo.hpp"

namespace tickwise::browser {

/// `setTimeout` and `setInterval`: HTML 8.7, and each engine's departures from it.
class Timers {
 public:
  explicit Timers(Page& page);

  WebId set(Callback callback, double delay_ms, bool repeats);
  void clear(WebId id);

  /// Keeps a task of the browser's own among the timers until `delay` has passed, as the engines do.
  void set_task(const Task& task, Duration delay, Instant due);
  /// Null if no such task has that key.
  [[nodiscard]] Task* find_task(Task::Key key);
  /// Withdraws such a task, and gives it with its deadline.
  std::optional<std::pair<Task, Instant>> take_task(Task::Key key);
  /// Whether a task with the usual leeway, due at `due`, has to wait for a timer that is not due at `now`.
  [[nodiscard]] bool holds_back(Instant due, Instant now);

  [[nodiscard]] std::size_t size() const { return lists_.size() - tasks_.size(); }
  [[nodiscard]] std::size_t tasks() const { return tasks_.size(); }
  [[nodiscard]] WebId last_id() const { return ids_; }
  [[nodiscard]] bool any_waiting() const { return lists_.any_waiting(); }
  /// Whether each timer was set after, and for no less long than, those before it. They then run in that order.
  [[nodiscard]] bool are_in_line() const { return in_line_; }
  /// Whether there are timers that join the shared queue between tasks, as Chromium's delayed ones do.
  [[nodiscard]] bool join_at_boundary() const;

  /// The first deadline, and the delay that led to it.
  [[nodiscard]] const Timer* first() { return any_waiting() ? &lists_.first() : nullptr; }
  /// When the next timer task can be queued. `asleep` says that the thread will be waiting for it.
  [[nodiscard]] std::optional<Contender> next_wake(bool asleep);
  /// That task, once its time has come.
  Task take();

  /// Runs a timer's task, or a batch.
  void run_task(const Task& task, const Rule& rule) {
    task.kind == Task::Kind::timer ? run(task.id, rule) : run_batch();
  }

  void fingerprint(Fingerprint& print) const;

 private:
  void line_up(Duration delay);
  void nest(Timer& timer, std::uint8_t parent_level) const;
  void arm(Timer& timer, Instant due, bool in_turn);
  void erase(WebId id);
  void note_leeway(const Timer& timer);
  Task forget_task(WebId id);
  void run(WebId id, const Rule& rule);
  void run_own_task(WebId id, const Rule& rule);
  void retire(WebId id);
  void rearm(WebId id, Instant started);
  [[nodiscard]] WebId choose_padded();

  // Firefox's batches: timer_batches.cpp.
  [[nodiscard]] std::optional<Contender> next_batch(bool asleep);
  Task take_batch();
  void run_batch();
  [[nodiscard]] bool leads_queued_batch(WebId id);
  void withdraw_batch();
  [[gnu::noinline]] void queue_batch();
  [[nodiscard]] bool put_off_batch();
  void gather_batch();
  void owe_batch();
  void gather_owed() {
    while (owed_) gather_next();
  }
  void gather_next();
  void gather_as_needed();
  [[nodiscard]] bool batch_is_cut(Instant began, bool yields_to_tasks);
  [[nodiscard, gnu::noinline]] bool waits_for_timer_thread(Instant now);
  [[nodiscard]] bool batch_waits_for(WebId id);

  Page& page_;
  TimerLists lists_;
  bool reuses_ids_;
  std::map<WebId, Task> tasks_;
  std::map<Task::Key, WebId> ids_of_tasks_;
  WebId ids_ = 0;
  WebId task_ids_ = first_task_id;
  WebId running_ = 0;
  std::uint8_t level_ = 0;               ///< The running timer's nesting level.
  std::optional<Instant> unblocked_at_;  ///< No timer that is still in the race has joined the queue before this.
  Duration latest_deadline_run_{};       ///< Kept only for traces.
  bool in_line_ = true;
  Duration last_delay_{};  ///< Of the last timer in that line.

  // Only where timers are batched.
  bool batch_queued_ = false;
  bool was_put_off_ = false;
  std::optional<Instant> wake_;        ///< When the timer thread queues the next batch.
  std::optional<Instant> ungathered_;  ///< When the running batch began, until it matters who else is in it.
  std::optional<Instant> owed_;        ///< The timers that were due by then belong in `batch_`, but still wait.
  Fifo<WebId> batch_;
};

}  // namespace tickwise::browser
