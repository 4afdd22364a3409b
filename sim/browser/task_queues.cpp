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
  print.add(has_boundary);
  if (has_boundary) print.add(boundary);
}

std::size_t TaskQueues::place_of(Lane lane) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(lines(), lane, {}, &Line::lane) - lines().begin());
}

const Task* TaskQueues::front(Lane lane) const {
  const std::size_t place = place_of(lane);
  return place < used_ && lines_[place].lane == lane ? &lines_[place].tasks.front() : nullptr;
}

Fifo<Task>& TaskQueues::tasks_of(Lane lane) {
  const std::size_t place = place_of(lane);
  if (place == used_ || lines_[place].lane != lane) {
    if (used_ == lines_.size()) lines_.emplace_back();
    for (std::size_t spare = used_++; spare > place; --spare) std::swap(lines_[spare], lines_[spare - 1]);
    lines_[place].lane = lane;
  }
  return lines_[place].tasks;
}

void TaskQueues::push(const Task& task) {
  Fifo<Task>& tasks = tasks_of(task.lane);
  tasks.push(task);
  tasks.back().age = ++ages_;
}

void TaskQueues::reinsert(const Task& task) {
  Fifo<Task>& tasks = tasks_of(task.lane);
  tasks.push(task);
  const auto last = std::prev(tasks.end());
  std::rotate(std::ranges::upper_bound(tasks.begin(), last, task.age, {}, &Task::age), last, tasks.end());
}

Task TaskQueues::pop_from(std::size_t place) {
  const Task task = lines_[place].tasks.pop();
  if (lines_[place].tasks.empty()) {
    for (--used_; place < used_; ++place) std::swap(lines_[place], lines_[place + 1]);
  }
  return task;
}

std::optional<Task> TaskQueues::take(Task::Key key) {
  for (std::size_t place = 0; place < used_; ++place) {
    Fifo<Task>& tasks = lines_[place].tasks;
    const auto found = std::ranges::find(tasks, key, &Task::key);
    if (found == tasks.end()) continue;
    std::rotate(tasks.begin(), found, std::next(found));
    return pop_from(place);
  }
  return std::nullopt;
}

void TaskQueues::fingerprint(Fingerprint& print) const {
  // Ages matter across lanes only where a change of priority can move a task from one to another.
  std::vector<const Task*> movable;
  print.add(used_);
  for (const auto& [lane, tasks] : lines()) {
    print.add(tasks.size());
    const bool may_starve = lane > Lane::normal && lane <= Lane::idle;
    if (!may_starve) print.note_awaited(tasks.front().job.id);
    for (const Task& task : tasks) {
      task.fingerprint(print);
      if (is_scheduler_lane(lane)) movable.push_back(&task);
    }
  }
  std::ranges::sort(movable, {}, &Task::age);
  for (const Task* task : movable) print.add(task->lane);
}

}  // namespace tickwise::browser
