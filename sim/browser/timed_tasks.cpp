#include "sim/browser/timed_tasks.hpp"

namespace tickwise::browser {

void TimedTasks::add(const Task& task, Instant at) {
  const std::uint32_t slot = tasks_.add(task);
  agenda_.set(slot, at, task.job.id);
  if (task.key().id != 0) slots_.emplace(task.key(), slot);
}

Task* TimedTasks::find(Task::Key key) {
  const auto found = slots_.find(key);
  return found == slots_.end() ? nullptr : &tasks_[found->second];
}

std::optional<Task> TimedTasks::take(Task::Key key) {
  const auto found = slots_.find(key);
  return found == slots_.end() ? std::nullopt : std::optional{remove(found->second)};
}

Task TimedTasks::remove(std::uint32_t slot) {
  agenda_.erase(slot);
  slots_.erase(tasks_[slot].key());
  tasks_.free(slot);
  return tasks_[slot];
}

void TimedTasks::fingerprint(Fingerprint& print) const {
  print.add(size());
  for (const Agenda::Entry& entry : agenda_.in_sequence()) {
    tasks_[entry.slot].fingerprint(print);
    print.add(entry.due());
    print.note_awaited(tasks_[entry.slot].job.id);
  }
}

}  // namespace tickwise::browser
