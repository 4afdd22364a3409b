#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

using namespace std::chrono_literals;

/// A grid is no difference constraint. Past this many missed points its phase is taken to be unknown.
constexpr int most_missed_points = 3;
constexpr Duration long_stall = 8ms;

void run_input(Page& page, const Task& task) {
  page.frames.before_input();
  page.stack.run_task(task, browser_rule::input_arrival);
  page.stack.checkpoint();
  page.frames.after_input();
}

/// The newest task hands its id on, so that a search sees a poll come back to the same state.
void run_scheduled(Page& page, const Task& task) {
  if (task.id == page.scheduled_ids) --page.scheduled_ids;
  page.stack.run_task(task, browser_rule::task_priority);
}

}  // namespace

void Page::run_task(const Task& task, const Rule& rule) {
  switch (task.kind) {
    case Task::Kind::callback: return stack.run_task(task, rule);
    case Task::Kind::scheduler_turn: return run_task(scheduler.take_turn(), rule);
    case Task::Kind::nothing: return;
    case Task::Kind::response: return responses.run(task, rule);
    case Task::Kind::scheduled:
    case Task::Kind::continuation: return run_scheduled(*this, task);
    case Task::Kind::timer:
    case Task::Kind::timer_batch: return timers.run_task(task, rule);
    case Task::Kind::port_message: return messages.run(task);
    case Task::Kind::input: return run_input(*this, task);
    case Task::Kind::frame: return frames.run();
    case Task::Kind::idle: return idle.run_next();
    case Task::Kind::idle_timeout: return idle.run_timed_out(task.id);
    case Task::Kind::rejections: return rejections.report(task.id);
    case Task::Kind::rejection_handled: return rejections.report_handled(task.job.callback);
    case Task::Kind::parser: return loading.resume();
    case Task::Kind::script_step: return loading.script_step(task.id);
    case Task::Kind::script_ready: return loading.script_ready(task.id);
    case Task::Kind::content_loaded: return loading.content_loaded();
    case Task::Kind::complete: return loading.complete();
  }
}

void Page::discard(const std::optional<Task>& task) {
  if (!task) return;
  run.cancel(task->job);
  program.release(task->job.callback);
}

void Page::look_for_rivals() {
  const bool only_timers = timers.tasks() == 0 && !scheduler.has_timed_work() && !program.watches_loading();
  if (!only_timers || !timers.are_in_line() || run.limits().until) timeline.note_rival();
}

Instant Page::within(Instant cause, const Cost& wait, Window::Lateness lateness) {
  if (lateness == Window::Lateness::none && wait.least == wait.most) return cause + wait.least;
  return timeline.arrival(cause, {wait, lateness});
}

std::optional<Instant> Page::after_stall(Instant now, const Rule& rule) {
  const Instant late = within(now, {});
  return timeline.reached(late, now + long_stall, rule) ? std::optional{late} : std::nullopt;
}

Instant Page::within_period(Instant time, Duration period) {
  return within(time, {1us, period / 2, period}, Window::Lateness::none);
}

Instant Page::grid_point_after(Instant time, Instant point, Duration period, const Rule& rule) {
  for (int missed = 0; missed <= most_missed_points; ++missed, point = point + period) {
    if (!timeline.reached(time, point, rule)) return point;
  }
  return within_period(time, period);
}

void Page::trace_note(std::string_view text, const Rule& rule) {
  run.trace({.kind = TraceEvent::Kind::noted, .rule = &rule, .text = std::string{text}});
}

}  // namespace tickwise::browser
