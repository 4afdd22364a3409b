// Timeouts whose delay a search leaves open. Timers of one delay share a list, which bears on their order, so a run
// forks on which list each joins.

#include "sim/node/list_timers.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {

std::vector<std::uint32_t> ListTimers::lists_within(Duration least, Duration most, bool settled) const {
  std::vector<std::uint32_t> lists;
  for (const Agenda::Entry& entry : agenda_.in_sequence()) {
    const TimerLists::List& list = store_.lists[entry.slot];
    const auto open = open_lists_.find(entry.slot);
    if (open == open_lists_.end() && !(settled && list.indexed)) continue;
    if (list.delay <= most && least <= (list.indexed ? list.delay : open->second)) lists.push_back(entry.slot);
  }
  return lists;
}

std::uint32_t ListTimers::choose_list(const std::vector<std::uint32_t>& lists) {
  const std::size_t choice = context_.timeline().choose(lists.size() + 1, node_rule::timer_list);
  return choice == 0 ? no_slot : lists[choice - 1];
}

TimerId ListTimers::set_timeout_within(Callback callback, double least, double most) {
  const Cost delay{.least = from_milliseconds(least), .most = from_milliseconds(most)};
  std::uint32_t list = choose_list(lists_within(delay.least, delay.most, true));
  if (list != no_slot && store_.lists[list].indexed)
    return set_timeout(callback, to_milliseconds(store_.lists[list].delay));
  const std::uint32_t slot = make_timer(callback, Duration::zero(), false);
  queue_job(slot, context_.timeline().arrival(read_clock(), {delay}), "setTimeout");
  if (list == no_slot) {
    list = add_list(delay.least, store_.timers[slot].due, store_.timers[slot].job.id);
    open_lists_[list] = delay.most;
  }
  store_.append(list, slot);
  return name_timer(slot);
}

std::uint32_t ListTimers::settle_list(const Timer& timer) {
  const std::uint32_t list = choose_list(lists_within(timer.delay, timer.delay, false));
  if (list == no_slot) return no_slot;
  // With the same delay, the timers in it were due no later than this one.
  for (std::uint32_t slot = store_.lists[list].head; slot != no_slot; slot = store_.timers[slot].next) {
    if (!context_.timeline().reached(timer.due, store_.timers[slot].due, node_rule::timer_list)) return no_slot;
  }
  for (std::uint32_t slot = store_.lists[list].head; slot != no_slot; slot = store_.timers[slot].next) {
    store_.timers[slot].delay = timer.delay;
  }
  open_lists_.erase(list);
  store_.lists[list].delay = timer.delay;
  store_.index(list);
  return list;
}

}  // namespace tickwise
