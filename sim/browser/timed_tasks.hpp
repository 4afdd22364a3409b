#pragma once

#include <optional>

#include "sim/browser/task_queues.hpp"
#include "sim/core/agenda.hpp"

namespace tickwise::browser {

/// Tasks that become runnable at a set time.
class TimedTasks {
 public:
  /// `rule` says why one comes before another.
  TimedTasks(Timeline& timeline, const Rule& rule) : timeline_(timeline), rule_(rule) {}

  [[nodiscard]] bool empty() const { return agenda_.empty(); }
  [[nodiscard]] std::size_t size() const { return agenda_.size(); }

  void add(const Task& task, Instant at) { agenda_.set(tasks_.add(task), at, task.job.id); }

  /// When the first one becomes runnable.
  [[nodiscard]] std::optional<Contender> next();
  Task pop() { return remove(agenda_.first(timeline_, rule_).slot); }

  /// Null if no task passes the filter.
  [[nodiscard]] Task* find(const TaskQueues::Filter& filter);
  std::optional<Task> take(const TaskQueues::Filter& filter);

  void fingerprint(Fingerprint& print) const;

 private:
  [[nodiscard]] std::uint32_t slot_of(const TaskQueues::Filter& filter) const;
  Task remove(std::uint32_t slot);

  Timeline& timeline_;
  const Rule& rule_;
  Agenda agenda_;
  Slots<Task> tasks_;
};

}  // namespace tickwise::browser
