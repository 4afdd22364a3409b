#include "sim/node/list_timers.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {

using namespace std::chrono_literals;

[[gnu::flatten]] TimerId ListTimers::set(Callback callback, double delay, bool repeats, std::string_view api) {
  const std::chrono::milliseconds whole{static_cast<std::int64_t>(coerce_delay(delay))};
  const std::uint32_t slot = make_timer(callback, whole, repeats);
  insert(slot, read_clock(), api);
  return name_timer(slot);
}

void ListTimers::insert(std::uint32_t slot, Instant start, std::string_view api) {
  const Timer& timer = store_.timers[slot];
  store_.unlink(slot);
  queue_job(slot, start + timer.delay, api);
  std::uint32_t list = store_.find(timer.delay);
  if (list == no_slot && !open_lists_.empty()) list = settle_list(timer);
  if (list == no_slot) {
    list = add_list(timer.delay, timer.due, timer.job.id);
    store_.index(list);
  }
  store_.append(list, slot);
}

// A list that still has timers keeps its expiry, so its next timer inherits the cleared one's place.
void ListTimers::on_clear(const Timer& timer, std::uint32_t left) {
  if (!timer.referenced) return;
  const std::uint32_t list = timer.delay != 0ms ? store_.find(timer.delay) : left != no_slot ? left : visited_;
  if (list != no_slot && store_.lists[list].empty()) delete_list(list);
}

bool ListTimers::is_due(Instant now, Contender due) {
  return context_.timeline().reached_or_hurried(now, due.at, node_rule::timer_due, due.job);
}

std::uint32_t ListTimers::due_list(Instant now) {
  if (agenda_.empty()) return no_slot;
  const Agenda::Entry& first = agenda_.first(context_.timeline(), node_rule::timer_order);
  return is_due(now, {first.due(), first.job}) ? first.slot : no_slot;
}

// Had this timer not been due, its list would have gone back on the agenda, and the loop would have turned.
[[gnu::noinline]] void ListTimers::look_for_rivals(const Timer& timer) {
  Timeline& timeline = context_.timeline();
  agenda_.set(visited_, timer.due, timer.job.id);
  if (!context_.loop.has_only_timers() || agenda_.first(timeline, node_rule::timer_order).slot != visited_) {
    timeline.note_rival();
  }
}

std::uint32_t ListTimers::list_of_due_handle(Instant now) {
  const std::uint32_t list = due_list(now);
  if (list == no_slot || !not_before_) return list;
  return is_due(now, {*not_before_, agenda_.first(context_.timeline(), node_rule::timer_order).job}) ? list : no_slot;
}

[[gnu::flatten]] void ListTimers::run_due(Instant now) {
  for (std::uint32_t list = no_slot; (list = list_of_due_handle(now)) != no_slot;) {
    run_pass(now, list);
    process_.drain();
    // Before libuv 1.48, a clock read in that drain can make the handle due again within the same phase.
    if (!context_.profile.timer_pass_reenters || !last_read_ || list_of_due_handle(*last_read_) == no_slot) return;
    now = context_.timeline().read();
  }
}

void ListTimers::run_pass(Instant now, std::uint32_t first_list) {
  pass_time_ = now;
  last_read_.reset();
  not_before_.reset();
  bool drain_first = false;
  for (visited_ = first_list; visited_ != no_slot; visited_ = due_list(now)) drain_first = visit_list(now, drain_first);
  if (last_read_ && !agenda_.empty()) not_before_ = *last_read_ + 1ms;
  pass_time_.reset();
  last_read_.reset();
}

// After a handled throw Node starts the pass again, and so skips the drain before whichever timer is next.
bool ListTimers::visit_list(Instant now, bool drain_first) {
  const auto list = [this]() -> const TimerLists::List& { return store_.lists[visited_]; };
  bool restarted = drain_first && !process_.drain();
  if (list().empty()) context_.timeline().note_rival();  // Had it not been due, a new timer could have joined it.
  for (bool first = true; !list().empty(); first = false) {
    const std::uint32_t slot = list().head;
    const Timer& timer = store_.timers[slot];
    if (!is_due(now, {timer.due, timer.job.id})) {
      end_visit({timer.due, timer.job.id});
      return true;
    }
    // The timer is chosen before the drain: a tick can still clear it, but no longer put it off.
    if (!first && !restarted) {
      const TimerId chosen{slot, timer.birth};
      const JobId job = timer.job.id;
      restarted = !process_.drain();
      // Had it not been due, the drain would have come before the choice.
      if (!active(chosen) || store_.timers[slot].job.id != job) context_.timeline().note_rival();
      if (restarted || !active(chosen)) continue;
    }
    restarted = run_timer(slot, first ? node_rule::timer : node_rule::timer_list) == Completion::threw;
    if (restarted) process_.report_uncaught();
  }
  const bool revisited = list().indexed || open_lists_.contains(visited_);
  end_last_visit();
  return !restarted || revisited;
}

// An interval's next period starts when its callback starts, so lateness adds up and missed periods are dropped.
Completion ListTimers::run_timer(std::uint32_t slot, const Rule& rule) {
  if (context_.timeline().hurried()) look_for_rivals(store_.timers[slot]);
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
