#include "sim/node/untimed_timers.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {

TimerId UntimedTimers::set(Callback callback, double delay, bool repeats, std::string_view api) {
  const std::uint32_t slot = make_timer(callback, from_milliseconds(coerce_delay(delay)), repeats);
  insert(slot, {}, api);
  return name_timer(slot);
}

TimerId UntimedTimers::set_timeout_within(Callback callback, double least, double most) {
  const TimerId id = set_timeout(callback, least);
  store_.timers[id.slot].due.offset = from_milliseconds(coerce_delay(most));
  return id;
}

// They are all in one list.
void UntimedTimers::insert(std::uint32_t slot, Instant start, std::string_view api) {
  if (store_.lists.size() == 0) {
    store_.lists.add({});
    slots_.clear();
  }
  slots_.erase(store_.timers[slot].job.id);
  store_.unlink(slot);
  queue_job(slot, start + store_.timers[slot].delay, api);
  store_.append(0, slot);
  slots_[store_.timers[slot].job.id] = slot;
}

Completion UntimedTimers::run(JobId job) {
  const std::uint32_t slot = slots_.extract(job).mapped();
  store_.unlink(slot);
  running_ = slot;
  next_tick_ = 0;
  const Completion completion = call_timer(node_rule::timer);
  if (running_timer_repeats()) {
    if (store_.timers[slot].list != no_slot) context_.run.cancel(store_.timers[slot].job);
    insert(slot, {}, "setInterval");
    next_tick_ = store_.timers[slot].job.id;
  }
  end_timer();
  return completion;
}

}  // namespace tickwise
