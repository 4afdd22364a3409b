#include "sim/browser/timers.hpp"

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <cmath>

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

using namespace std::literals;

constexpr Duration clamped_delay = 4ms;
/// Chromium's kMaxHighResolutionInterval.
constexpr Duration least_delay_with_leeway = 32ms;

/// Web IDL's conversion to `long`, after which a negative delay is none.
Duration coerce_delay(double delay_ms) {
  if (!std::isfinite(delay_ms)) return {};
  constexpr double modulus = 4294967296.0;
  if (std::abs(delay_ms) >= modulus) delay_ms = std::fmod(delay_ms, modulus);
  const auto wrapped = static_cast<std::int32_t>(static_cast<std::int64_t>(delay_ms));
  return std::chrono::milliseconds{std::max(wrapped, 0)};
}

}  // namespace

Timers::Timers(Page& page)
    : page_(page), lists_(page.timeline), reuses_ids_(page.timeline.symbolic() && !page.program.may_see_timer_ids()) {}

bool Timers::join_at_boundary() const { return page_.profile.timers == TimerQueueing::at_boundary && any_waiting(); }

[[gnu::flatten]] WebId Timers::set(Callback callback, double delay_ms, bool repeats) {
  Timer& timer = lists_.add(++ids_);
  timer.job.callback = callback;
  timer.delay = coerce_delay(delay_ms);
  timer.repeats = repeats;
  if (repeats) page_.run.note_interval(callback);
  timer.has_leeway = page_.profile.gives_leeway && timer.delay >= least_delay_with_leeway;
  nest(timer, page_.stack.in_checkpoint() && !page_.profile.microtasks_inherit_nesting ? 0 : level_);
  line_up(timer.delay);
  arm(timer, page_.timeline.read() + timer.delay, true);
  return ids_;
}

void Timers::line_up(Duration delay) {
  in_line_ = lists_.size() == 1 || (in_line_ && delay >= last_delay_);
  last_delay_ = delay;
}

void Timers::nest(Timer& timer, std::uint8_t parent_level) const {
  const std::uint8_t clamped = page_.profile.first_clamped_level;
  timer.level = std::min<std::uint8_t>(parent_level + 1, clamped);
  if (timer.level < clamped || timer.delay >= clamped_delay) return;
  timer.delay = clamped_delay;
  page_.note("the next timer's delay is raised to 4 ms", browser_rule::timer_clamp);
}

void Timers::arm(Timer& timer, Instant due, bool in_turn) {
  timer.due = due;
  const std::string_view api = timer.repeats ? "setInterval"sv : "setTimeout"sv;
  timer.job = page_.run.enqueue(timer.job.callback, Queue::timer, api, timer.due);
  const bool immediate = timer.delay == Duration::zero();
  if (immediate && page_.profile.timers == TimerQueueing::at_boundary) {
    return page_.scheduler.post({.kind = Task::Kind::timer, .job = timer.job, .id = timer.id});
  }
  if (immediate && page_.profile.timers == TimerQueueing::batched) {
    gather_owed();
    if (!waits_for_timer_thread(due)) queue_batch();
  }
  // It must not hold back those that joined the queue before this task began.
  if (timer.delay < timer_leeway && lists_.any_with_leeway()) lists_.promote_due(page_.scheduler.task_start());
  lists_.start_waiting(timer.id, in_turn);
  wake_.reset();
}

void Timers::set_task(const Task& task, Duration delay, Instant due) {
  gather_owed();
  if (delay == Duration::zero()) queue_batch();
  tasks_.emplace(task_ids_, task);
  if (task.key().id != 0) ids_of_tasks_.emplace(task.key(), task_ids_);
  lists_.add(task_ids_) = {
      .id = task_ids_, .job = task.job, .delay = delay, .due = due, .has_leeway = page_.profile.gives_leeway};
  lists_.start_waiting(task_ids_++, true);
  wake_.reset();
}

Task* Timers::find_task(Task::Key key) {
  const auto found = ids_of_tasks_.find(key);
  return found == ids_of_tasks_.end() ? nullptr : &tasks_.at(found->second);
}

std::optional<std::pair<Task, Instant>> Timers::take_task(Task::Key key) {
  const auto found = ids_of_tasks_.find(key);
  if (found == ids_of_tasks_.end()) return std::nullopt;
  const WebId id = found->second;
  const Instant due = lists_.due_of(id);
  erase(id);
  return std::pair{forget_task(id), due};
}

Task Timers::forget_task(WebId id) {
  const Task task = tasks_.extract(id).mapped();
  ids_of_tasks_.erase(task.key());
  return task;
}

bool Timers::holds_back(Instant due, Instant now) { return lists_.any_strict_pending_by(due + timer_leeway, now); }

void Timers::clear(WebId id) {
  const Timer* timer = id != 0 && id < first_task_id ? lists_.find(id) : nullptr;
  if (timer == nullptr) return;
  const Job job = timer->job;
  erase(id);
  if (id != running_ || page_.profile.intervals == IntervalRearming::on_grid) page_.run.cancel(job);
  if (id != running_) page_.program.release(job.callback);
}

void Timers::erase(WebId id) {
  gather_owed();
  if (!lists_.find(id)->has_leeway && lists_.any_with_leeway()) {
    // Long timers that were giving way to this one have not joined the queue, however overdue they are.
    lists_.promote_due(page_.scheduler.task_start());
    unblocked_at_ = page_.scheduler.task_start() + 1us;
  }
  const bool led_batch = leads_queued_batch(id);
  lists_.erase(id);
  wake_.reset();
  if (led_batch) withdraw_batch();
}

std::optional<Contender> Timers::next_wake(bool asleep) {
  if (page_.profile.timers == TimerQueueing::batched) return next_batch(asleep);
  if (!any_waiting()) return std::nullopt;
  const Timer& timer = lists_.first();
  if (!lists_.any_with_leeway()) unblocked_at_.reset();
  const bool was_blocked = unblocked_at_ && !lists_.any_promoted();
  return Contender{was_blocked ? page_.timeline.later_of(timer.due, *unblocked_at_) : timer.due, timer.job.id};
}

Task Timers::take() {
  if (page_.profile.timers == TimerQueueing::batched) return take_batch();
  const WebId id = page_.profile.free_choice && !in_line_ ? choose_padded() : lists_.first().id;
  lists_.stop_waiting(id);
  return {.kind = Task::Kind::timer, .id = id};
}

/// Of the timers that are due and that the standard lets go first, the one whose padding ended first.
[[gnu::noinline]] WebId Timers::choose_padded() {
  std::vector<const Timer*>& timers = lists_.unblocked(page_.scheduler.task_start());
  if (timers.size() > 1) {
    std::erase_if(timers, [this](const Timer* timer) {
      return !page_.timeline.reached(page_.scheduler.task_start(), timer->due, browser_rule::timer_due, timer->job.id);
    });
  }
  if (timers.size() == 1) return timers.front()->id;
  boost::container::small_vector<Contender, 8> padded;
  for (const Timer* timer : timers) padded.push_back({page_.within(timer->due, {}), timer->job.id});
  return timers[page_.timeline.first_of({padded.data(), padded.size()}, Ties::first_listed,
                                        browser_rule::timer_padding)]
      ->id;
}

[[gnu::noinline]] void Timers::note_leeway(const Timer& timer) {
  const Duration deadline = page_.timeline.time_of(timer.due);
  if (timer.has_leeway && deadline < latest_deadline_run_) {
    page_.note("the next timer has given way to shorter ones", browser_rule::timer_leeway);
  }
  latest_deadline_run_ = std::max(latest_deadline_run_, deadline);
}

[[gnu::noinline]] void Timers::run_own_task(WebId id, const Rule& rule) {
  const Task task = forget_task(id);
  lists_.erase(id);
  if (task.is_scheduled() && page_.profile.scheduler_takes_turns) {
    // Its turn has been seen at each of these priorities, whatever its own.
    constexpr std::array lanes{Lane::user_blocking, Lane::normal, Lane::background};
    return page_.scheduler.post_turn(task, lanes.at(page_.timeline.choose(lanes.size(), browser_rule::timer_batch)));
  }
  // In a batch, the microtasks of steps that call none of the program's code wait for the next timer's.
  page_.run_task(task, rule);
}

[[gnu::flatten]] void Timers::run(WebId id, const Rule& rule) {
  const Timer* timer = lists_.find(id);
  if (timer == nullptr) return;
  if (page_.timeline.refereed()) page_.look_for_rivals();
  if (id >= first_task_id) return run_own_task(id, rule);
  if (page_.run.traced()) note_leeway(*timer);
  const Job job = timer->job;
  const std::uint8_t level = timer->level;
  const bool repeats = timer->repeats;
  const bool had_delay = timer->delay != Duration::zero();

  const bool rearms_first = page_.profile.intervals == IntervalRearming::on_grid;
  const Instant started = repeats ? page_.timeline.read() : Instant{};
  if (!repeats) retire(id);
  if (repeats && rearms_first) rearm(id, started);

  running_ = id;
  level_ = level;
  page_.stack.call(job, Queue::timer, rule);
  running_ = level_ = 0;

  if (!repeats || lists_.find(id) == nullptr) {
    page_.program.release(job.callback);
  } else if (!rearms_first) {
    rearm(id, started);
  }
  if (had_delay) page_.idle.after_timer(id);
}

/// The newest timer hands its id on if it can, so that a poll comes back to the same state.
void Timers::retire(WebId id) {
  lists_.erase(id);
  if (reuses_ids_ && id == ids_ && id > page_.idle.last_timer()) --ids_;
}

[[gnu::noinline, gnu::flatten]] void Timers::rearm(WebId id, Instant started) {
  Timer& timer = *lists_.find(id);
  const bool had_delay = timer.delay != Duration::zero();
  nest(timer, timer.level);
  // An engine counts the period from an earlier time, so it is in line with no other timer.
  in_line_ = false;
  line_up(Duration::max());
  switch (page_.profile.intervals) {
    case IntervalRearming::from_end: return arm(timer, page_.timeline.read() + timer.delay, true);
    case IntervalRearming::from_start:
      return arm(timer, page_.timeline.later_of(started + timer.delay, page_.timeline.read()), false);
    case IntervalRearming::on_grid:
      if (!had_delay) return arm(timer, started + timer.delay, false);
      page_.frames.after_interval_tick();
      // A tick that would follow within a twentieth of the period counts as missed.
      const Instant soonest = started + timer.delay / 20;
      const Instant next = timer.due + timer.delay;
      if (page_.run.traced() && page_.timeline.time_of(next) <= page_.timeline.time_of(soonest)) {
        page_.note("the interval drops the ticks that it has missed", browser_rule::interval_grid);
      }
      return arm(timer, page_.grid_point_after(soonest, next, timer.delay, browser_rule::interval_grid), false);
  }
}

void Timers::fingerprint(Fingerprint& print) const {
  lists_.fingerprint(print);
  for (const auto& [id, task] : tasks_) {
    task.fingerprint(print);
    // A task's deadline still matters once it is in a batch.
    if (page_.profile.timers == TimerQueueing::batched) print.add(lists_.due_of(id));
  }
  print.add(ids_);
  print.add(unblocked_at_);
  print.add(was_put_off_);
  print.add(wake_);
  print.add(owed_);
  print.add_all(batch_);
}

}  // namespace tickwise::browser
