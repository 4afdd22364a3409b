// The next task as Chromium and Firefox have it: strict priorities, and within one a single queue for all sources.

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

/// Chromium's kMaxDelayedStarvationTasks.
constexpr std::uint8_t longest_timer_streak = 3;

}  // namespace

/// Queues what has come from outside the thread by `now`, in the order that it came.
void Scheduler::admit(Instant now, bool at_boundary) {
  const bool batched = page_.profile.timers == TimerQueueing::batched;
  while (true) {
    field_.size = 0;
    if (batched) field_.add(Timed::timer, page_.timers.next_wake(false));
    field_.add(Timed::arrival, arrivals_.next());
    if (!page_.profile.frames_first) field_.add(Timed::frame, page_.frames.next());
    if ((batched || at_boundary) && !delayed_.empty()) field_.add(Timed::delayed, delayed_at(now));
    if (field_.size == 0) return;

    const std::size_t first = earliest(browser_rule::task_fifo);
    const Timed kind = field_.kinds[first];
    const Contender contender = field_.sides[first];
    if (!page_.timeline.reached(now, contender.at, rule_for(kind), contender.job)) return;

    Task task = take(kind);
    if (task.lane > Lane::idle) task.lane = Lane::normal;
    if (page_.timers.join_at_boundary()) task.set_boundary(kind == Timed::delayed ? contender.at : now_);
    ready_.push(task);

    // Whatever else has come keeps its order without being queued, until something is posted that it must precede.
    const bool rest_can_wait = delayed_.empty() && !page_.timers.join_at_boundary() && !page_.frames.holds_tasks();
    if (at_boundary && rest_can_wait) return;
  }
}

const Rule& Scheduler::rule_for(Timed kind) {
  if (kind == Timed::arrival) return browser_rule::response_arrival;
  return kind == Timed::frame ? browser_rule::frame_due : browser_rule::timer_due;
}

Task Scheduler::choose_by_priority(const Rule*& rule) {
  rule = &browser_rule::input_arrival;
  if (is_due(next_input(), *rule)) return take(Timed::input);

  rule = &browser_rule::frame_priority;
  if (const std::optional<Task> frame = take_urgent_frame()) {
    if (!ready_.empty()) page_.note("the frame goes ahead of the tasks that are waiting", *rule);
    return *frame;
  }

  const Lane best = ready_.empty() ? Lane::idle : ready_.best_lane();
  rule = &browser_rule::timer_order;
  if (best >= Lane::normal && timer_is_ahead_of(ready_.front(Lane::normal))) return take(Timed::timer);

  timer_streak_ = 0;
  rule = best == Lane::normal ? &browser_rule::task_fifo : &browser_rule::task_priority;
  return ready_.empty() ? take(Timed::idle) : ready_.pop(best);
}

std::optional<Task> Scheduler::take_urgent_frame() {
  if (page_.profile.frames_first) {
    return is_due(page_.frames.next(), browser_rule::frame_due) ? std::optional{take(Timed::frame)} : std::nullopt;
  }
  if (!page_.frames.is_queued()) {
    // `admit` may have left it outside the queue, behind a response.
    if (!page_.frames.next() || !page_.frames.is_urgent(now_)) return std::nullopt;
    return is_due(page_.frames.next(), browser_rule::frame_due) ? std::optional{take(Timed::frame)} : std::nullopt;
  }
  const bool first_anyway =
      ready_.front(ready_.best_lane())->kind == Task::Kind::frame && !page_.timers.join_at_boundary();
  return first_anyway || page_.frames.is_urgent(now_) ? ready_.take({Task::Kind::frame}) : std::nullopt;
}

/// Whether Chromium is still busy with a new page, and so has many tasks of its own.
bool Scheduler::has_own_tasks() { return page_.frames.count() == 1 || page_.frames.page_is_new(now_); }

/// Whether a waiting task gets a turn ahead of a delayed timer that joined the queue before it.
bool Scheduler::breaks_streak() {
  if (timer_streak_ == longest_timer_streak) {
    // A task of the browser's own may take the turn instead.
    timer_streak_ = 0;
    return page_.timeline.choose(2, browser_rule::timer_streak) == (has_own_tasks() ? 1 : 0);
  }
  // After a stall, its own delayed tasks may have made up the streak.
  return page_.after_stall(now_, browser_rule::timer_streak) && has_own_tasks();
}

/// Whether one of Chromium's delayed timers runs before `task`, the oldest of the normal priority if there is one.
bool Scheduler::timer_is_ahead_of(const Task* task) {
  if (!page_.timers.join_at_boundary()) return false;
  if (task == nullptr) {
    timer_streak_ = 0;
    return is_due(page_.timers.next_wake(false), browser_rule::timer_due);
  }
  if (!task->has_boundary) return false;
  const Contender timer = *page_.timers.next_wake(false);
  if (!page_.timeline.reached(task->boundary, timer.at, browser_rule::timer_boundary, timer.job)) {
    if (page_.run.traced() && page_.timeline.time_of(timer.at) <= page_.timeline.time_of(now_)) {
      page_.note("an overdue timer joined the queue only behind the next task", browser_rule::timer_boundary);
    }
    return false;
  }
  if (breaks_streak()) return false;
  ++timer_streak_;
  return true;
}

}  // namespace tickwise::browser
