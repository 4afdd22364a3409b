// Firefox's way with timers: another thread queues one task, which runs all that are due (TimeoutManager.cpp).

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

constexpr Duration batch_budget = std::chrono::milliseconds{4};

}  // namespace

std::optional<Contender> Timers::next_batch(bool asleep) {
  if (batch_queued_) return std::nullopt;
  gather_batch();
  if (!any_waiting()) return std::nullopt;
  const Timer& timer = lists_.first();
  // A thread that wakes up has lag of its own, which must not count twice.
  const Window::Lateness lateness = asleep ? Window::Lateness::none : Window::Lateness::slack;
  if (!wake_) wake_ = page_.within(timer.due, page_.profile.timer_lateness, lateness);
  return Contender{*wake_, timer.job.id};
}

Task Timers::take_batch() {
  batch_queued_ = true;
  wake_.reset();
  return {.kind = Task::Kind::timer_batch};
}

/// Whether a queued batch goes with this timer if it is cleared.
bool Timers::leads_queued_batch(WebId id) {
  return batch_queued_ && !was_put_off_ && batch_.empty() && any_waiting() &&
         lists_.find(id)->delay != Duration::zero() && lists_.first().id == id;
}

void Timers::withdraw_batch() {
  page_.scheduler.cancel({Task::Kind::timer_batch});
  batch_queued_ = false;
  if (any_waiting() && lists_.first().delay == Duration::zero()) queue_batch();
}

/// Whether a zero timer is left to the wake-up of an overdue one, which the timer thread has not yet delivered.
bool Timers::waits_for_timer_thread(Instant now) {
  if (batch_queued_ || !any_waiting()) return false;
  page_.scheduler.catch_up();
  if (batch_queued_ || !any_waiting()) return false;
  const Timer& earliest = lists_.first();
  return earliest.delay != Duration::zero() &&
         page_.timeline.reached(now, earliest.due, browser_rule::timer_due, earliest.job.id) &&
         page_.timeline.choose(2, browser_rule::timer_batch) == 1;
}

void Timers::queue_batch() {
  if (batch_queued_) return;
  // What has already come goes first, and an overdue timer among that queues the batch itself.
  if (!owed_) page_.scheduler.catch_up();
  if (!batch_queued_) page_.scheduler.post(take_batch());
}

/// Moves the timers that were due when the running batch began into it.
void Timers::gather_batch() {
  owe_batch();
  gather_owed();
}

/// Settles that those timers belong in it, without moving them yet.
void Timers::owe_batch() {
  if (ungathered_) owed_ = std::exchange(ungathered_, std::nullopt);
}

void Timers::gather_next() {
  if (!any_waiting()) return owed_.reset();
  const Timer& timer = lists_.first();
  if (!page_.timeline.reached(*owed_, timer.due, browser_rule::timer_batch, timer.job.id)) return owed_.reset();
  batch_.push(timer.id);
  lists_.stop_waiting(timer.id);
}

// A search forks once for each size that a batch can have. So a relaxed one gathers a timer at a time, for as long as
// nothing depends on the rest. An exact one cannot, since the size decides which questions a schedule has.
void Timers::gather_as_needed() {
  if (page_.timeline.keeps_answers() || page_.scheduler.has_timed_work()) return gather_owed();
  if (owed_ && batch_.empty()) gather_next();
}

bool Timers::batch_is_cut(Instant began, bool yields_to_tasks) {
  return (yields_to_tasks && page_.scheduler.has_visible_scheduler_task()) ||
         page_.timeline.reached(page_.timeline.read(), began + batch_budget, browser_rule::timer_batch);
}

/// The timers behind a delayed task usually wait for it, as for any scheduler task.
bool Timers::batch_waits_for(WebId id) {
  const auto task = tasks_.find(id);
  if (task == tasks_.end() || !task->second.is_scheduled() || (batch_.empty() && !any_waiting())) return true;
  return page_.timeline.choose(2, browser_rule::timer_batch) == 0;
}

/// On a stalled machine, a response has been seen to pass a batch that was queued before its request was made.
bool Timers::put_off_batch() {
  if (std::exchange(was_put_off_, false) || !page_.responses.any_outstanding()) return false;
  const std::optional<Instant> late = page_.after_stall(page_.scheduler.task_start(), browser_rule::timer_batch);
  if (late) page_.scheduler.post_at({.kind = Task::Kind::timer_batch}, *late);
  was_put_off_ = late.has_value();
  return was_put_off_;
}

void Timers::run_batch() {
  if (owed_) gather_as_needed();
  if (put_off_batch()) return;
  batch_queued_ = false;
  const Instant began = page_.scheduler.task_start();
  ungathered_ = began;
  if (batch_.empty()) {
    const Timer* timer = first();
    if (timer == nullptr || !page_.timeline.reached(began, timer->due, browser_rule::timer_due, timer->job.id)) {
      return ungathered_.reset();
    }
    batch_.push(timer->id);
    lists_.stop_waiting(timer->id);
  }
  bool yields_to_tasks = true;
  do {
    const WebId id = batch_.pop();
    const bool is_task = id >= first_task_id;
    if (is_task) yields_to_tasks = yields_to_tasks && batch_waits_for(id);
    const bool may_leave_microtasks = is_task && tasks_.contains(id) && tasks_.at(id).kind == Task::Kind::callback;
    run(id, browser_rule::timer_batch);
    // With nothing to compete, it makes no difference where one batch ends and the next begins.
    if (!page_.scheduler.has_other_work() && !may_leave_microtasks) break;
    owe_batch();
    gather_as_needed();
  } while (!batch_.empty() && !batch_is_cut(began, yields_to_tasks));
  ungathered_.reset();
  if (owed_) gather_as_needed();
  if (!batch_.empty() || (any_waiting() && !batch_queued_ && lists_.first().delay == Duration::zero())) queue_batch();
}

}  // namespace tickwise::browser
