#pragma once

#include <cstdint>
#include <optional>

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

  [[nodiscard]] std::size_t size() const { return lists_.size(); }
  [[nodiscard]] bool any_waiting() const { return lists_.any_waiting(); }
  /// Whether there are timers that join the shared queue between tasks, as Chromium's delayed ones do.
  [[nodiscard]] bool join_at_boundary() const;

  /// The first deadline, and the delay that led to it.
  [[nodiscard]] const Timer* first() { return any_waiting() ? &lists_.first() : nullptr; }
  /// When the next timer task can be queued. `asleep` says that the thread will be waiting for it.
  [[nodiscard]] std::optional<Contender> next_wake(bool asleep);
  /// That task, once its time has come.
  Task take();

  void run(WebId id, const Rule& rule);
  void run_batch();

  void fingerprint(Fingerprint& print) const;

 private:
  void nest(Timer& timer, std::uint8_t parent_level) const;
  void arm(Timer& timer, Instant due, bool in_turn);
  void rearm(WebId id, Instant started);
  [[nodiscard]] WebId choose_padded();
  void queue_batch();
  void gather_batch();
  [[nodiscard]] bool batch_is_cut(Instant began);

  Page& page_;
  TimerLists lists_;
  WebId ids_ = 0;
  WebId running_ = 0;
  std::uint8_t level_ = 0;  ///< The running timer's nesting level.

  // Only where timers are batched.
  bool batch_queued_ = false;
  std::optional<Instant> wake_;        ///< When the timer thread queues the next batch.
  std::optional<Instant> ungathered_;  ///< When the running batch began, until it matters who else is in it.
  Fifo<WebId> batch_;
};

}  // namespace tickwise::browser
