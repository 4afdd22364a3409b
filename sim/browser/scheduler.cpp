#include "sim/browser/scheduler.hpp"

#include <algorithm>

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

bool is_for_timers_or_loading(Task::Kind kind) {
  return kind == Task::Kind::timer || kind == Task::Kind::timer_batch || kind == Task::Kind::content_loaded;
}

}  // namespace

Scheduler::Scheduler(Page& page)
    : page_(page),
      arrivals_(page.timeline, browser_rule::response_arrival),
      delayed_(page.timeline, browser_rule::timer_order) {}

void Scheduler::post_turn(Task task, Lane lane) {
  task.age = task.id;  // Even a delayed one is as old as its call.
  turn_takers_.reinsert(task);
  post({.kind = Task::Kind::scheduler_turn, .lane = lane});
}

Task Scheduler::take_turn() {
  if (turn_takers_.empty()) return {.kind = Task::Kind::nothing};
  return turn_takers_.pop(turn_takers_.best_lane());
}

TaskQueues& Scheduler::scheduled_tasks() { return page_.profile.scheduler_takes_turns ? turn_takers_ : ready_; }

void Scheduler::post(Task task) {
  if (page_.timeline.refereed() && !is_for_timers_or_loading(task.kind)) page_.timeline.note_rival();
  if (task.is_scheduled() && page_.profile.scheduler_takes_turns) return post_turn(task, task.lane);
  if (!page_.profile.free_choice) {
    catch_up();
    if (task.lane > Lane::idle) task.lane = Lane::normal;
    if (page_.timers.join_at_boundary()) task.set_boundary(now_);
  }
  ready_.push(task);
}

void Scheduler::catch_up() {
  if (page_.timeline.refereed() && has_timed_work()) page_.timeline.note_rival();  // It may be admitted here.
  const bool batched = page_.profile.timers == TimerQueueing::batched;
  const bool pending = batched ? page_.timers.any_waiting() || !delayed_.empty() : page_.frames.next().has_value();
  if (pending || !arrivals_.empty()) admit(page_.timeline.read(), false);
}

void Scheduler::post_delayed(const Task& task, Duration delay, Instant due) {
  const bool batched = page_.profile.timers == TimerQueueing::batched;
  if (delay == Duration::zero() && (!batched || task.is_scheduled())) return post(task);
  // One of another priority has a queue of its own in Chromium, where it need not wait for the timers' turn.
  const bool has_own_queue = is_scheduler_lane(task.lane) && task.lane != Lane::normal;
  if (page_.profile.free_choice || (has_own_queue && !batched)) return delayed_.add(task, due);
  page_.timers.set_task(task, delay, due);
}

std::optional<Task> Scheduler::cancel(Task::Key key) {
  if (const auto timed = page_.timers.take_task(key)) return timed->first;
  if (const std::optional<Task> task = delayed_.take(key)) return task;
  if (const std::optional<Task> task = arrivals_.take(key)) return task;
  return (key.kind == Task::Kind::scheduled ? scheduled_tasks() : ready_).take(key);
}

void Scheduler::set_priority(WebId id, TaskPriority priority) {
  const Task::Key key{Task::Kind::scheduled, id};
  const auto move = [priority](Task& task) {
    task.lane = scheduler_lane(priority, task.kind == Task::Kind::continuation);
  };
  if (Task* delayed = delayed_.find(key)) {
    move(*delayed);
  } else if (Task* batched = page_.profile.scheduler_takes_turns ? page_.timers.find_task(key) : nullptr) {
    move(*batched);
  } else if (auto timed = page_.timers.take_task(key)) {
    move(timed->first);
    delayed_.add(timed->first, timed->second);
  } else if (std::optional<Task> task = scheduled_tasks().take(key)) {
    move(*task);
    scheduled_tasks().reinsert(*task);
  }
}

bool Scheduler::has_timed_work() const {
  return !arrivals_.empty() || !delayed_.empty() || !inputs_.empty() || page_.frames.next() || page_.idle.next();
}

bool Scheduler::has_visible_scheduler_task() const {
  return !turn_takers_.empty() && turn_takers_.best_lane() <= Lane::normal;
}

void Scheduler::add_input(Callback steps, std::string_view api, Instant at) {
  const Job job = page_.run.enqueue(steps, Queue::input, api, at);
  inputs_.push({{.kind = Task::Kind::input, .job = job, .queue = Queue::input, .entry = Entry::steps}, at});
}

void Scheduler::add_input_ahead(Callback steps, std::string_view api, bool waits) {
  input_waits_ = waits;
  add_input(steps, api, inputs_.front().at);
  std::rotate(inputs_.begin(), inputs_.end() - 1, inputs_.end());
}

std::optional<Contender> Scheduler::next_input() {
  if (inputs_.empty() || (input_waits_ && !(ready_.empty() && arrivals_.empty()))) return std::nullopt;
  if (!input_arrival_) input_arrival_ = page_.within(inputs_.front().at, {});
  return Contender{*input_arrival_, inputs_.front().task.job.id};
}

std::optional<Contender> Scheduler::delayed_at(Instant now) {
  const Contender first = *delayed_.next();
  if (!page_.timers.join_at_boundary()) return first;
  const bool joins = page_.timeline.reached(now, first.at, browser_rule::timer_due, first.job) &&
                     !page_.timers.holds_back(first.at, now);
  return joins ? std::optional{first} : std::nullopt;
}

std::optional<Contender> Scheduler::delayed_wake() {
  const Contender first = *delayed_.next();
  if (!page_.timers.join_at_boundary()) return first;
  const Timer& timer = *page_.timers.first();
  const bool gives_way =
      page_.timeline.reached(first.at + timer_leeway, timer.rank(), browser_rule::timer_leeway, timer.job.id);
  return gives_way ? std::nullopt : std::optional{first};
}

std::size_t Scheduler::earliest(const Rule& rule) {
  return field_.size == 1 ? 0 : page_.timeline.first_of(field_.contenders(), Ties::first_listed, rule);
}

bool Scheduler::is_due(const std::optional<Contender>& contender, const Rule& rule) {
  return contender && page_.timeline.reached(now_, contender->at, rule, contender->job);
}

void Scheduler::wait() {
  const bool held = page_.frames.holds_tasks();
  if (held ? page_.frames.is_queued() : !ready_.empty()) return;
  field_.size = 0;
  field_.add(Timed::input, next_input());
  field_.add(Timed::frame, page_.frames.next());
  if (held) {
    field_.add(Timed::frame, Contender{page_.frames.hold_end()});
  } else {
    field_.add(Timed::timer, page_.timers.next_wake(true));
    field_.add(Timed::arrival, arrivals_.next());
    if (!delayed_.empty()) field_.add(Timed::delayed, delayed_wake());
    field_.add(Timed::idle, page_.idle.next());
  }
  sleep_until(field_.sides[earliest(browser_rule::wake_up)].at);
}

void Scheduler::sleep_until(Instant wake) {
  page_.frames.show_changes();
  page_.run.sleep_until(wake);
}

Instant Scheduler::read_boundary() {
  const Instant now = page_.timeline.read();
  page_.run.check_until(now);
  return now;
}

Task Scheduler::take(Timed kind) {
  switch (kind) {
    case Timed::input:
      input_arrival_.reset();
      input_waits_ = false;
      return inputs_.pop().task;
    case Timed::timer: return page_.timers.take();
    case Timed::arrival: return arrivals_.pop();
    case Timed::frame: return page_.frames.take();
    case Timed::delayed: return delayed_.pop();
    case Timed::queued: return choose_lane();
    case Timed::idle: break;
  }
  return page_.idle.start_period();
}

const Rule& Scheduler::await_lone_timer() {
  sleep_until(page_.timers.next_wake(true)->at);
  now_ = read_boundary();
  timer_streak_ = 0;
  return page_.profile.free_choice ? browser_rule::task_source_choice : browser_rule::timer_order;
}

Task Scheduler::next(const Rule*& rule) {
  wait();
  const Instant now = read_boundary();
  if (page_.profile.free_choice) {
    now_ = now;
    rule = &browser_rule::task_source_choice;
    return choose_freely();
  }
  admit(now, true);
  now_ = now;
  rule = &browser_rule::frame_priority;
  if (page_.frames.end_overlong_hold(now)) return {.kind = Task::Kind::nothing};
  return choose_by_priority(rule);
}

void Scheduler::list_waiting(std::vector<std::string>& phrases) const {
  std::size_t tasks = delayed_.size() + page_.timers.tasks();
  for (const auto& [lane, queued] : ready_.lines()) {
    tasks += static_cast<std::size_t>(std::ranges::count_if(
        queued, [](const Task& task) { return task.job.id != 0 && task.kind != Task::Kind::timer; }));
  }
  for (const auto& [lane, queued] : turn_takers_.lines()) tasks += queued.size();
  add_waiting(phrases, tasks, "task");
  add_waiting(phrases, arrivals_.size(), "response");
  add_waiting(phrases, inputs_.size(), "input event");
}

void Scheduler::fingerprint(Fingerprint& print) const {
  ready_.fingerprint(print);
  turn_takers_.fingerprint(print);
  arrivals_.fingerprint(print);
  delayed_.fingerprint(print);
  print.add(inputs_.size());
  if (!inputs_.empty()) {
    print.add(Instant{});
    print.add(input_waits_);
    print.note_awaited(inputs_.front().task.job.id);
  }
  print.add(input_arrival_);
  print.add(timer_streak_);
  // The last boundary is still to be stamped on whatever has arrived since.
  if (page_.timers.join_at_boundary() && (!arrivals_.empty() || page_.frames.next())) print.add(now_);
}

}  // namespace tickwise::browser
