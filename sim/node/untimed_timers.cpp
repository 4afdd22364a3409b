#include "sim/node/untimed_timers.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {

TimerId UntimedTimers::set(Callback callback, double /*delay*/, bool repeats, std::string_view api) {
  const std::uint32_t slot = make_timer(callback, {}, repeats);
  insert(slot, {}, api);
  return name_timer(slot);
}

// They are all in one list.
void UntimedTimers::insert(std::uint32_t slot, Instant start, std::string_view api) {
  if (store_.lists.size() == 0) {
    store_.lists.add({});
    slots_.clear();
  }
  slots_.erase(store_.timers[slot].job.id);
  store_.unlink(slot);
  queue_job(slot, start, api);
  store_.append(0, slot);
  slots_[store_.timers[slot].job.id] = slot;
}

Completion UntimedTimers::run(JobId job) {
  const std::uint32_t slot = slots_.extract(job).mapped();
  store_.unlink(slot);
  running_ = slot;
  const Completion completion = call_timer(node_rule::timer);
  if (running_timer_repeats()) {
    if (store_.timers[slot].list != no_slot) context_.run.cancel(store_.timers[slot].job);
    insert(slot, {}, "setInterval");
  }
  end_timer();
  return completion;
}

}  // namespace tickwise
