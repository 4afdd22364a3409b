#pragma once

#include <map>
#include <optional>

#include "sim/browser/task_queues.hpp"
#include "sim/browser/timer_lists.hpp"

namespace tickwise::browser {

/// `requestIdleCallback`.
class IdleCallbacks {
 public:
  explicit IdleCallbacks(Page& page) : page_(page) {}

  WebId request(Callback callback, Duration timeout);
  void cancel(WebId id);

  [[nodiscard]] std::size_t size() const { return requests_.size(); }
  [[nodiscard]] JobId first_job() const { return requests_.begin()->second.job.id; }
  [[nodiscard]] bool timed_out() const { return timed_out_; }
  [[nodiscard]] Duration time_remaining();
  /// Blocks the thread until only `spare` is left of the period.
  void use_up_period(Duration spare);
  /// How many requests have been made since that one.
  [[nodiscard]] WebId age_of(WebId id) const { return ids_ - id; }
  [[nodiscard]] WebId last_timer() const { return last_timer_; }

  /// The earliest time for the next idle period, if one is needed.
  [[nodiscard]] std::optional<Contender> next() const;
  /// Starts it, and gives its first task.
  Task start_period();
  /// Its time has run out, or a frame has run, which no idle period outlasts.
  void end_period();
  /// A timer with a delay has run.
  void after_timer(WebId timer);

  void run_next();
  void run_timed_out(WebId id);

  void fingerprint(Fingerprint& print) const;

 private:
  struct Request {
    Job job;
    bool has_timeout = false;
  };

  std::optional<Job> remove(WebId id);
  void call(const Job& job, const Rule& rule);
  void await_period();
  [[nodiscard]] bool period_is_over();
  [[nodiscard]] Duration period_length();
  /// The first timer, if it was known when the period began: the engines fix a period's deadline then.
  [[nodiscard]] const Timer* limiting_timer();

  Page& page_;
  std::map<WebId, Request> requests_;
  WebId ids_ = 0;
  WebId last_runnable_ = 0;  ///< The last request that belongs to the present period, or 0 between periods.
  WebId last_timer_ = 0;     ///< The last timer set before the latest period began.
  Instant began_;
  bool has_called_ = false;
  bool is_over_ = false;
  std::optional<Instant> next_start_;
  bool sits_out_period_ = false;  ///< `next_start_` is the end of the last period.
  bool timed_out_ = false;
  std::optional<Duration> seen_deadline_;  ///< The period's end on the program's clock, once it has asked.
};

}  // namespace tickwise::browser
