#include "sim/browser/frames.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

using namespace std::chrono_literals;

/// How long after a change the frames that show it may still be under way.
constexpr Duration settling_time = 3 * frame_period;
/// Chromium's kPrioritizeCompositingAfterDelay.
constexpr Duration longest_without_frame = 100ms;
/// Chromium's kDiscreteInputResponseDeadline.
constexpr Duration longest_hold = 50ms;
constexpr std::uint64_t ticks_of_short_interval = 48;
constexpr Cost within_a_period{0us, frame_period / 2, frame_period};

}  // namespace

WebId Frames::request(Callback callback) {
  callbacks_.emplace(++ids_, page_.run.enqueue(callback, Queue::frame, "requestAnimationFrame"));
  schedule();
  return ids_;
}

void Frames::cancel(WebId id) {
  const auto cancelled = callbacks_.extract(id);
  if (cancelled.empty()) return;
  page_.run.cancel(cancelled.mapped());
  page_.program.release(cancelled.mapped().callback);
}

void Frames::request_rendering() {
  renders_ = true;
  schedule();
}

void Frames::schedule() {
  if (stage_ == Stage::none) request_next();
}

void Frames::request_next() {
  due_ = draw_frame_time();
  stage_ = Stage::requested;
  requested_after_ = page_.run.last_job();
}

bool Frames::page_is_new(Instant now) {
  if (paint_ != Paint::first) return paint_ == Paint::none;
  return !page_.timeline.reached(now, painted_ + settling_time, browser_rule::frame_due);
}

bool Frames::may_be_painting(Instant now) {
  if (paint_ == Paint::none || changed_) return true;
  return paint_ != Paint::counted && !page_.timeline.reached(now, painted_ + settling_time, browser_rule::frame_due);
}

// A frame's time is its point of the display's grid, up to a period before it runs. An animation starts at that of the
// frame that first shows it, or of the next.
void Frames::start_animations(WebId clock) {
  const Duration usual = page_.profile.frames_first ? frame_period : frame_period / 2;
  animation_clocks_[clock] = page_.within(painted_, {0us, usual, 2 * frame_period});
}

bool Frames::animations_reached(WebId clock, Duration time) {
  return page_.timeline.reached(painted_ + frame_period, animation_clocks_.at(clock) + time, browser_rule::frame_due);
}

Instant Frames::draw_frame_time() {
  const Instant now = page_.timeline.read();
  Cost wait = page_.profile.prompt_frame;
  if (page_is_new(now)) {
    wait = page_.profile.loading_frame;
  } else if (paint_ == Paint::counted) {
    // Each period of the grid has one frame at most.
    tick_ = tick_ ? page_.grid_point_after(painted_, *tick_, frame_period, browser_rule::frame_due)
                  : page_.within_period(painted_, frame_period);
    if (!page_.timeline.reached(now, *tick_, browser_rule::frame_due)) return page_.within(*tick_, {});
    // After a frame that overran, Firefox may leave time for other tasks.
    if (stage_ == Stage::running && page_.profile.frames_first) wait.most = frame_period;
  } else if (!page_.timeline.reached(now, painted_ + settling_time, browser_rule::frame_due)) {
    wait.most = frame_period;
  }
  return page_.within(now, wait, wait.most == Duration::zero() ? Window::Lateness::none : Window::Lateness::slack);
}

std::optional<Contender> Frames::next() const {
  if (stage_ != Stage::requested) return std::nullopt;
  return Contender{due_, callbacks_.empty() ? 0 : callbacks_.begin()->second.id};
}

Task Frames::take() {
  stage_ = Stage::queued;
  return {.kind = Task::Kind::frame};
}

bool Frames::is_urgent(Instant now) {
  if (holds_tasks_ || page_is_new(now)) return true;
  const Instant last = paint_ == Paint::counted ? painted_ : page_.within(painted_, within_a_period);
  return page_.timeline.reached(now, last + longest_without_frame, browser_rule::frame_priority);
}

void Frames::run() {
  stage_ = Stage::running;
  holds_tasks_ = false;
  paint_ = Paint::counted;
  painted_ = page_.scheduler.task_start();
  ++count_;
  page_.run.phase("rendering");

  if (renders_) page_.program.render(RenderStep::events);
  run_callbacks();
  if (std::exchange(renders_, false)) page_.program.render(RenderStep::layout);
  if (page_.run.traced()) trace_paint();

  changed_ = unshown_ = false;
  if (renders_ || !callbacks_.empty()) {
    request_next();
  } else {
    stage_ = Stage::none;
  }
  page_.idle.end_period();
}

void Frames::run_callbacks() {
  const WebId last = ids_;
  while (!callbacks_.empty() && callbacks_.begin()->first <= last) {
    const Job job = callbacks_.extract(callbacks_.begin()).mapped();
    page_.stack.call(job, Queue::frame, browser_rule::frame_snapshot);
    page_.program.release(job.callback);
  }
}

void Frames::before_input() {
  // The pointer has moved to its target and changed how that looks.
  if (stage_ != Stage::none) return;
  paint_ = Paint::silent;
  painted_ = page_.scheduler.task_start();
}

void Frames::after_input() {
  if (!page_.profile.input_waits_for_frame) return;
  if (changed_) schedule();
  holds_tasks_ = stage_ != Stage::none;
  if (holds_tasks_) hold_end_ = page_.timeline.read() + longest_hold;
}

bool Frames::end_overlong_hold(Instant now) {
  if (!holds_tasks_ || is_queued() || !page_.timeline.reached(now, hold_end_, browser_rule::frame_priority)) {
    return false;
  }
  holds_tasks_ = false;
  return true;
}

// How long ago an old paint was changes nothing, unless the grid counts from it, but would keep a search's paths apart.
// Asking whether it is old can itself fork a search, so short intervals are spared that.
void Frames::after_interval_tick() {
  if (++interval_ticks_ <= ticks_of_short_interval || paint_ == Paint::counted) return;
  painted_ = page_.timeline.later_of(painted_, page_.scheduler.task_start() - (longest_without_frame + frame_period));
}

void Frames::after_task() {
  if (paint_ != Paint::none && !changed_) return;
  if (std::exchange(changed_, false)) unshown_ = true;
  if (paint_ != Paint::none && stage_ != Stage::none) return;
  const Instant now = page_.timeline.read();
  paint_ = page_is_new(now) ? Paint::first : Paint::silent;
  painted_ = now;
}

void Frames::show_changes() {
  if (page_.run.traced() && stage_ == Stage::none && std::exchange(unshown_, false)) trace_paint();
}

[[gnu::noinline]] void Frames::trace_paint() { page_.run.trace({.kind = TraceEvent::Kind::painted}); }

void Frames::fingerprint(Fingerprint& print) const {
  print.add(callbacks_.size());
  for (const auto& [id, job] : callbacks_) {
    print.add(id);
    print.add(job);
  }
  print.add(ids_);
  for (const auto& [clock, start] : animation_clocks_) {
    print.add(clock);
    print.add(start);
  }
  print.add(count_ == 1);
  print.add(stage_);
  if (stage_ == Stage::requested) print.add(due_);
  if (stage_ != Stage::none) print.note_awaited(requested_after_);
  print.add(paint_);
  print.add(painted_);
  print.add(tick_);
  print.add(renders_);
  print.add(holds_tasks_);
  if (holds_tasks_) print.add(hold_end_);
}

}  // namespace tickwise::browser
