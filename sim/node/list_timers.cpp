#include "sim/node/list_timers.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {

using namespace std::chrono_literals;

void ListTimers::reset() {
  NodeTimers::reset();
  not_before_.reset();
}

void ListTimers::fingerprint(Fingerprint& print) const {
  NodeTimers::fingerprint(print);
  print.add(not_before_);
}

Duration ListTimers::filed_delay(double milliseconds) const {
  return std::chrono::milliseconds{static_cast<std::int64_t>(milliseconds)};
}

void ListTimers::insert(std::uint32_t slot, Instant start, std::string_view api) {
  const Timer& timer = store_.timers[slot];
  store_.unlink(slot);
  queue_job(slot, start + timer.delay, api);
  std::uint32_t list = store_.find(timer.delay);
  if (list == no_slot) {
    list = add_list(timer.delay, timer.due, timer.job.id);
    store_.index(list);
  }
  store_.append(list, slot);
}

// A list that still has timers keeps its expiry, so its next timer inherits the cleared one's place.
void ListTimers::on_clear(const Timer& timer, std::uint32_t /*list*/) {
  if (!timer.referenced) return;
  const std::uint32_t list = store_.find(timer.delay);
  if (list != no_slot && store_.lists[list].empty()) delete_list(list);
}

std::optional<Contender> ListTimers::next_wake() {
  if (agenda_.empty()) return std::nullopt;
  Timeline& timeline = context_.timeline();
  const Agenda::Entry& first = agenda_.first(timeline, node_rule::timer_order);
  return Contender{not_before_ ? timeline.later_of(first.due, *not_before_) : first.due, first.job};
}

bool ListTimers::handle_is_due(Instant now) {
  Timeline& timeline = context_.timeline();
  if (agenda_.empty()) return false;
  const Agenda::Entry& first = agenda_.first(timeline, node_rule::timer_order);
  return timeline.reached(now, first.due, node_rule::timer_due, first.job) &&
         (!not_before_ || timeline.reached(now, *not_before_, node_rule::timer_due, first.job));
}

void ListTimers::run_due(Instant now) {
  while (handle_is_due(now)) {
    run_pass(now);
    process_.drain();
    // Before libuv 1.48, a clock read in that drain can make the handle due again within the same phase.
    if (!context_.profile.timer_pass_reenters || !last_read_ || !handle_is_due(*last_read_)) return;
    now = context_.timeline().read();
  }
}

void ListTimers::run_pass(Instant now) {
  pass_time_ = now;
  last_read_.reset();
  not_before_.reset();
  for (bool drain_first = false; begin_visit(now);) drain_first = visit_list(now, drain_first);
  if (last_read_ && !agenda_.empty()) not_before_ = *last_read_ + 1ms;
  pass_time_.reset();
  last_read_.reset();
}

// After a handled throw Node starts the pass again, and so skips the drain before whichever timer is next.
bool ListTimers::visit_list(Instant now, bool drain_first) {
  const auto list = [this]() -> const TimerLists::List& { return store_.lists[visited_]; };
  bool restarted = drain_first && !process_.drain();
  for (bool first = true; !list().empty(); first = false) {
    const TimerId next{list().head, store_.timers[list().head].birth};
    const Timer& timer = store_.timers[next.slot];
    if (!context_.timeline().reached(now, timer.due, node_rule::timer_due, timer.job.id)) {
      end_visit(timer.due);
      return true;
    }
    // The timer is chosen before the drain: a tick can still clear it, but no longer put it off.
    restarted = !first && !restarted && !process_.drain();
    if (restarted || !active(next)) continue;
    restarted = run_timer(next.slot, first ? node_rule::timer : node_rule::timer_list) == Completion::threw;
    if (restarted) process_.report_uncaught();
  }
  const bool revisited = list().indexed;
  end_last_visit();
  return !restarted || revisited;
}

// An interval's next period starts when its callback starts, so lateness adds up and missed periods are dropped.
Completion ListTimers::run_timer(std::uint32_t slot, const Rule& rule) {
  begin_timer(slot);
  const Instant start = store_.timers[slot].repeats ? read_clock() : Instant{};
  const Completion completion = call_timer(rule);
  if (running_timer_repeats()) {
    if (store_.timers[slot].list != no_slot) context_.run.cancel(store_.timers[slot].job);
    insert(slot, start, "setInterval");
  }
  end_timer();
  return completion;
}

}  // namespace tickwise
