#include "sim/node/legacy_timers.hpp"

#include <cmath>

#include "sim/node/rules.hpp"

namespace tickwise {

using namespace std::chrono_literals;

// A fractional delay has a list of its own. Its handle is armed for the delay rounded down, yet its timers are due only
// after the delay rounded up.
TimerId LegacyTimers::set(Callback callback, double delay, bool repeats, std::string_view api) {
  const Duration exact{static_cast<std::int64_t>(std::floor(coerce_delay(delay) * 1000))};
  const std::uint32_t slot = make_timer(callback, exact, repeats);
  insert(slot, read_clock(), api);
  return name_timer(slot);
}

void LegacyTimers::insert(std::uint32_t slot, Instant start, std::string_view api) {
  const Timer& timer = store_.timers[slot];
  const Instant armed = last_read_.value_or(start) + round_down(timer.delay, 1ms);
  if (timer.detached) {
    queue_job(slot, armed, api);
    return detach(slot, armed);
  }
  store_.unlink(slot);
  queue_job(slot, start + round_up(timer.delay, 1ms), api);
  std::uint32_t list = store_.find(timer.delay);
  if (list == no_slot) {
    list = add_list(timer.delay, armed, timer.job.id);
    store_.index(list);
  }
  store_.append(list, slot);
}

void LegacyTimers::detach(std::uint32_t slot, Instant due) {
  Timer& timer = store_.timers[slot];
  const std::uint32_t list = timer.list;
  store_.unlink(slot);
  if (list != no_slot && store_.lists[list].empty()) delete_list(list);
  timer.detached = true;
  timer.due = due;
  store_.append(add_list(timer.delay, due, timer.job.id), slot);
}

void LegacyTimers::on_clear(const Timer& timer, std::uint32_t list) {
  if (!timer.detached) list = store_.find(timer.delay);
  if (list == no_slot || !store_.lists[list].empty()) return;
  delete_list(list);
  handles_.close_silently();
}

void LegacyTimers::set_ref(TimerId id, bool ref) {
  NodeTimers::set_ref(id, ref);
  if (ref || !active(id) || store_.timers[id.slot].detached) return;
  const Instant now = read_clock();
  Timer& timer = store_.timers[id.slot];
  if (timer.has_fired && !timer.repeats) return clear(id);  // Even if it has been refreshed since.
  if (id.slot == running_) {
    timer.detached = true;  // It gets its handle when the callback returns.
    return;
  }
  const Duration fraction = round_up(timer.delay, 1ms) - round_down(timer.delay, 1ms);
  detach(id.slot, context_.timeline().later_of(timer.due - fraction, now));
}

// Each handle reads the clock, as does each timer set meanwhile, and that can pull more handles into this phase.
void LegacyTimers::run_due(Instant now) {
  last_read_ = now;
  while (!agenda_.empty()) {
    const Agenda::Entry& first = agenda_.first(context_.timeline(), node_rule::timer_order);
    if (!context_.timeline().reached(*last_read_, first.due(), node_rule::timer_due, first.job)) return;
    visited_ = first.slot;
    agenda_.erase(visited_);
    pass_time_ = read_clock();
    visit_list();
    pass_time_.reset();
    process_.drain();
  }
}

void LegacyTimers::visit_list() {
  for (bool first = true; !store_.lists[visited_].empty(); first = false) {
    const std::uint32_t slot = store_.lists[visited_].head;
    const Timer& timer = store_.timers[slot];
    if (!context_.timeline().reached(*pass_time_, timer.due, node_rule::timer_due, timer.job.id)) {
      return rearm_list(timer);
    }
    run_timer(slot, first ? node_rule::timer : node_rule::batch);
  }
  end_last_visit();
  handles_.close_silently();
}

void LegacyTimers::rearm_list(const Timer& head) {
  Timeline& timeline = context_.timeline();
  const auto reached = [&](Instant now, Instant due) {
    return timeline.reached(now, due, node_rule::timer_due, head.job.id);
  };
  const auto arm = [&](Instant expiry) { end_visit({expiry, head.job.id}); };
  const Instant now = read_clock();
  if (reached(now, head.due)) return arm(now + 1ms);
  if (head.delay % 1ms == 0ms) return arm(head.due);
  if (!reached(now, head.due - 1ms)) return arm(head.due - 1ms);

  // Less than a millisecond is left, so the handle is armed for 0 ms and spins, behind any other that is due.
  const std::optional<Contender> other = next_wake();
  if (!other || !reached(now, other->at)) timeline.sleep_until(head.due);
  arm(other && reached(now, other->at) ? now : head.due);
  read_clock();
}

void LegacyTimers::run_timer(std::uint32_t slot, const Rule& rule) {
  begin_timer(slot);
  const Instant start = store_.timers[slot].repeats ? read_clock() : Instant{};
  const Completion completion = call_timer(rule);
  if (completion == Completion::returned && running_timer_repeats()) restart_interval(slot, start);
  end_timer();
  if (completion == Completion::threw) process_.report_uncaught();
}

// An interval whose callback outlasts its period is next due a millisecond after that callback.
void LegacyTimers::restart_interval(std::uint32_t slot, Instant start) {
  const Timer& timer = store_.timers[slot];
  if (timer.list != no_slot) context_.run.cancel(timer.job);
  if (!timer.detached) {
    const Duration period = round_up(timer.delay, 1ms);
    const Instant now = read_clock();
    if (context_.timeline().reached(now, start + period, node_rule::timer_due, timer.job.id))
      start = now - period + 1ms;
  }
  insert(slot, start, "setInterval");
}

}  // namespace tickwise
