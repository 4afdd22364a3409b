#pragma once

#include <cstdint>

#include "sim/browser/task_queues.hpp"

namespace tickwise::browser {

/// Calls into the program, and all that follows when the JavaScript stack empties: HTML 8.1.4.4.
class ScriptStack {
 public:
  explicit ScriptStack(Page& page) : page_(page) {}

  [[nodiscard]] bool in_checkpoint() const { return in_checkpoint_; }

  /// Calls the user's code, reports its error, and runs microtasks if nothing else is on the stack.
  void call(const Job& job, Queue queue, const Rule& rule);
  void call_listener(const Job& job, Event& event);
  /// Runs a task's callback as its Entry says, and releases it.
  void run_task(const Task& task, const Rule& rule);

  /// Does nothing unless the stack is empty.
  void checkpoint();
  /// Fires `error` for the last error thrown.
  void report_error();
  /// Keeps an error that no listener has handled, as the console shows it.
  void log_error(Thrown thrown, const Rule& rule);

 private:
  void leave(Completion completion, bool error_first);

  Page& page_;
  std::uint32_t depth_ = 0;
  bool in_checkpoint_ = false;
  bool reporting_ = false;
};

}  // namespace tickwise::browser
