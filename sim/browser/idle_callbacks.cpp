#include "sim/browser/idle_callbacks.hpp"

#include <algorithm>

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

constexpr Duration longest_period = std::chrono::milliseconds{50};
constexpr Cost prompt_start{Duration{0}, std::chrono::milliseconds{2}, std::chrono::milliseconds{4}};
/// Firefox may sit out the rest of a period that has ended early.
constexpr Cost after_early_end{Duration{0}, Duration{0}, 2 * longest_period};
constexpr Task idle_task{.kind = Task::Kind::idle, .lane = Lane::idle};

}  // namespace

WebId IdleCallbacks::request(Callback callback, Duration timeout) {
  const Request request{page_.run.enqueue(callback, Queue::idle, "requestIdleCallback"), timeout > Duration::zero()};
  requests_.emplace(++ids_, request);
  if (request.has_timeout) {
    page_.scheduler.post_delayed({.kind = Task::Kind::idle_timeout, .lane = Lane::dom, .id = ids_}, timeout,
                                 page_.timeline.read() + timeout);
  }
  if (!next_start_ && last_runnable_ == 0) await_period();
  return ids_;
}

[[gnu::noinline]] void IdleCallbacks::await_period() {
  const Instant now = page_.timeline.read();
  const bool may_wait_for_frame = page_.profile.free_choice || page_.frames.may_be_painting(now);
  next_start_ = page_.within(now, may_wait_for_frame ? page_.profile.idle_start : prompt_start);
  sits_out_period_ = false;
}

std::optional<Job> IdleCallbacks::remove(WebId id) {
  const auto removed = requests_.extract(id);
  if (removed.empty()) return std::nullopt;
  if (removed.mapped().has_timeout) page_.scheduler.cancel({Task::Kind::idle_timeout, id});
  if (requests_.empty()) next_start_.reset();
  return removed.mapped().job;
}

void IdleCallbacks::cancel(WebId id) {
  const std::optional<Job> job = remove(id);
  if (!job) return;
  page_.run.cancel(*job);
  page_.program.release(job->callback);
}

std::optional<Contender> IdleCallbacks::next() const {
  return next_start_ ? std::optional{Contender{*next_start_, first_job()}} : std::nullopt;
}

Task IdleCallbacks::start_period() {
  next_start_.reset();
  seen_deadline_.reset();
  last_runnable_ = ids_;
  last_timer_ = page_.timers.last_id();
  is_over_ = has_called_ = false;
  began_ = page_.scheduler.task_start();
  page_.run.phase("idle period");
  return idle_task;
}

void IdleCallbacks::after_timer(WebId timer) {
  if (timer <= last_timer_ || page_.profile.any_timer_ends_idle_period) end_period();
}

const Timer* IdleCallbacks::limiting_timer() {
  const Timer* timer = page_.timers.first();
  return timer != nullptr && timer->id <= last_timer_ ? timer : nullptr;
}

void IdleCallbacks::end_period() {
  is_over_ = true;
  if (!next_start_ || !sits_out_period_) return;
  await_period();
  if (page_.profile.sits_out_idle_period) next_start_ = page_.within(*next_start_, after_early_end);
}

bool IdleCallbacks::period_is_over() {
  return is_over_ ||
         page_.timeline.reached(page_.scheduler.task_start(), began_ + longest_period, browser_rule::idle_period);
}

void IdleCallbacks::run_next() {
  const auto has_runnable = [this] { return !requests_.empty() && requests_.begin()->first <= last_runnable_; };
  if (has_runnable() && has_called_ && period_is_over()) {
    last_runnable_ = 0;
    return await_period();
  }
  has_called_ = true;
  if (has_runnable()) {
    if (const std::optional<Job> job = remove(requests_.begin()->first)) call(*job, browser_rule::idle_period);
  }
  if (has_runnable()) return page_.scheduler.post(idle_task);
  last_runnable_ = 0;
  if (requests_.empty()) return;
  Cost wait = page_.profile.next_idle_start;
  if (!page_.profile.free_choice && page_.frames.page_is_new(began_)) {
    // The browser's own frames end the period: in Chromium at times, in Firefox as a rule.
    wait = {Duration{0}, period_length(), wait.most};
  }
  next_start_ = page_.within(began_, wait);
  sits_out_period_ = true;
  if (is_over_) end_period();
}

void IdleCallbacks::run_timed_out(WebId id) {
  requests_.at(id).has_timeout = false;
  timed_out_ = true;
  if (const std::optional<Job> job = remove(id)) call(*job, browser_rule::idle_timeout);
  timed_out_ = false;
}

void IdleCallbacks::call(const Job& job, const Rule& rule) {
  page_.stack.call(job, Queue::idle, rule);
  page_.program.release(job.callback);
}

Duration IdleCallbacks::period_length() {
  return page_.profile.paints_while_new && page_.frames.page_is_new(began_) ? frame_period : longest_period;
}

Duration IdleCallbacks::time_remaining() {
  if (timed_out_ || last_runnable_ == 0) return {};
  const Duration seen = page_.run.observe_clock("IdleDeadline.timeRemaining", page_.timeline.take_reading());
  const Instant now = page_.timeline.read();
  const auto passed = [&](Instant end) { return page_.timeline.reached(now, end, browser_rule::idle_period); };

  // When the period ends is exact. How far off that is can only be told from above, since instants are opaque.
  Duration length = period_length();
  if (passed(began_ + length)) return {};
  if (const Timer* timer = limiting_timer()) {
    if (passed(timer->due)) return {};
    length = std::min(length, timer->delay);
  }
  if (const std::optional<Contender> frame = page_.frames.next()) {
    if (passed(frame->at)) return {};
    length = std::min(length, frame_period);
  }
  if (!seen_deadline_) seen_deadline_ = seen + length;
  return std::max(*seen_deadline_ - seen, Duration::zero());
}

// A browser may end a period as soon as it likes, so the spin can be of any length up to the longest.
void IdleCallbacks::use_up_period(Duration spare) {
  if (timed_out_ || last_runnable_ == 0) return;
  const Duration length = page_.frames.next() ? frame_period : period_length();
  Instant end = page_.within(began_, {Duration::zero(), length, longest_period}, Window::Lateness::none);
  const Timer* timer = limiting_timer();
  if (timer != nullptr && page_.timeline.reached(end, timer->rank(), browser_rule::idle_period)) {
    end = timer->rank();
  }
  page_.timeline.spin_until(end - spare, longest_period);
  if (spare == Duration::zero()) end_period();
}

// Ids are left out, so that a callback which only requests itself again comes back to the same state.
void IdleCallbacks::fingerprint(Fingerprint& print) const {
  print.add(requests_.size());
  for (const auto& [id, request] : requests_) {
    print.add(request.has_timeout ? id : 0);
    print.add(age_of(id));
    print.add(request.job);
  }
  print.add(last_runnable_ != 0);
  if (last_runnable_ != 0) {
    print.add(age_of(last_runnable_));
    print.add(began_);
    print.add(seen_deadline_);
    print.add_flags({is_over_, has_called_});
  }
  if (last_runnable_ != 0 || (next_start_ && sits_out_period_)) print.add(last_timer_);
  print.add(next_start_);
  print.add(next_start_ && sits_out_period_);
}

}  // namespace tickwise::browser
