#include "sim/browser/task_queues.hpp"

#include <algorithm>
#include <vector>

namespace tickwise::browser {

Lane scheduler_lane(TaskPriority priority, bool continuation) {
  return Lane{2 * static_cast<std::uint32_t>(priority) + (continuation ? 0 : 1)};
}

void Task::fingerprint(Fingerprint& print) const {
  print.add(kind);
  print.add(lane);
  print.add(job);
  print.add(entry);
  print.add(id);
  print.add(boundary);
}

const Task* TaskQueues::front(Lane lane) const {
  const auto found = lanes_.find(lane);
  return found == lanes_.end() ? nullptr : &found->second.front();
}

void TaskQueues::push(Task task) {
  task.age = ++ages_;
  lanes_[task.lane].push_back(task);
}

void TaskQueues::reinsert(const Task& task) {
  std::deque<Task>& tasks = lanes_[task.lane];
  tasks.insert(std::ranges::upper_bound(tasks, task.age, {}, &Task::age), task);
}

Task TaskQueues::pop(Lane lane) {
  const auto found = lanes_.find(lane);
  const Task task = found->second.front();
  found->second.pop_front();
  if (found->second.empty()) lanes_.erase(found);
  return task;
}

std::optional<Task> TaskQueues::take(const Filter& filter) {
  for (auto lane = lanes_.begin(); lane != lanes_.end(); ++lane) {
    const auto found = std::ranges::find_if(lane->second, filter);
    if (found == lane->second.end()) continue;
    const Task task = *found;
    lane->second.erase(found);
    if (lane->second.empty()) lanes_.erase(lane);
    return task;
  }
  return std::nullopt;
}

void TaskQueues::fingerprint(Fingerprint& print) const {
  // Ages matter across lanes only where a change of priority can move a task from one to another.
  std::vector<const Task*> movable;
  print.add(lanes_.size());
  for (const auto& [lane, tasks] : lanes_) {
    print.add(tasks.size());
    for (const Task& task : tasks) {
      task.fingerprint(print);
      if (is_scheduler_lane(lane)) movable.push_back(&task);
    }
  }
  std::ranges::sort(movable, {}, &Task::age);
  for (const Task* task : movable) print.add(task->lane);
}

}  // namespace tickwise::browser
