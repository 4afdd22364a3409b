#include "sim/browser/timed_tasks.hpp"

namespace tickwise::browser {

std::optional<Contender> TimedTasks::next() {
  if (empty()) return std::nullopt;
  const Agenda::Entry& first = agenda_.first(timeline_, rule_);
  return Contender{first.due, first.job};
}

std::uint32_t TimedTasks::slot_of(const TaskQueues::Filter& filter) const {
  for (std::uint32_t slot = 0; slot < tasks_.extent(); ++slot) {
    if (agenda_.contains(slot) && filter(tasks_[slot])) return slot;
  }
  return no_slot;
}

Task* TimedTasks::find(const TaskQueues::Filter& filter) {
  const std::uint32_t slot = slot_of(filter);
  return slot == no_slot ? nullptr : &tasks_[slot];
}

std::optional<Task> TimedTasks::take(const TaskQueues::Filter& filter) {
  const std::uint32_t slot = slot_of(filter);
  return slot == no_slot ? std::nullopt : std::optional{remove(slot)};
}

Task TimedTasks::remove(std::uint32_t slot) {
  agenda_.erase(slot);
  tasks_.free(slot);
  return tasks_[slot];
}

void TimedTasks::fingerprint(Fingerprint& print) const {
  print.add(size());
  for (const Agenda::Entry& entry : agenda_.in_sequence()) {
    tasks_[entry.slot].fingerprint(print);
    print.add(entry.due);
  }
}

}  // namespace tickwise::browser
