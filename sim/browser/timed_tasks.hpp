#pragma once

#include <map>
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

  void add(const Task& task, Instant at);

  /// When the first one becomes runnable.
  [[nodiscard]] std::optional<Contender> next() {
    if (empty()) return std::nullopt;
    const Agenda::Entry& first = agenda_.first(timeline_, rule_);
    return Contender{first.due(), first.job};
  }
  Task pop() { return remove(agenda_.first(timeline_, rule_).slot); }

  /// Null if no task has that key.
  [[nodiscard]] Task* find(Task::Key key);
  std::optional<Task> take(Task::Key key);

  void fingerprint(Fingerprint& print) const;

 private:
  Task remove(std::uint32_t slot);

  Timeline& timeline_;
  const Rule& rule_;
  Agenda agenda_;
  Slots<Task> tasks_;
  std::map<Task::Key, std::uint32_t> slots_;
};

}  // namespace tickwise::browser
