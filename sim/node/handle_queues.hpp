#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "sim/core/fifo.hpp"
#include "sim/node/node_process.hpp"

namespace tickwise {

/// What libuv keeps about handles outside the poll phase: which are active, their pending callbacks, and their closing.
class HandleQueues {
 public:
  HandleQueues(const NodeContext& context, NodeProcess& process) : context_(context), process_(process) {}

  // For the program.

  /// Counts a ref'd active handle, which keeps the loop alive: a listening server, a reading socket, a port with a
  /// listener. Each `hold` needs one `let_go`.
  void hold() { ++held_; }
  void let_go() { --held_; }
  /// Queues a callback for the pending phase: a connect that failed at once, a finished shutdown or queued write.
  void defer(Callback callback, std::string_view api) {
    pending_.push(context_.run.enqueue(callback, Queue::pending, api));
  }
  /// Closes a handle. The callback runs in the next close phase.
  void close(Callback callback, std::string_view api) {
    closing_.push_back(context_.run.enqueue(callback, Queue::close, api));
  }
  /// Closes a handle that has no callback, which still takes a turn of the loop.
  void close_silently() { closing_silently_ = true; }

  // For the loop.

  void run_pending();
  void run_close_callbacks() {
    closing_silently_ = false;
    if (!closing_.empty()) run_closing();
  }
  [[nodiscard]] std::size_t held() const { return held_; }
  [[nodiscard]] std::size_t pending() const { return pending_.size(); }
  [[nodiscard]] std::size_t closing() const { return closing_.size(); }
  /// Whether something is queued, which keeps the loop both alive and awake.
  [[nodiscard]] bool busy() const { return !pending_.empty() || !closing_.empty() || closing_silently_; }

  // For a loop that has no phases.

  /// Lets go of all that is queued. True if a handle was closing silently.
  [[nodiscard]] bool hand_over() {
    pending_.clear();
    closing_.clear();
    return std::exchange(closing_silently_, false);
  }

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  void run_closing();

  NodeContext context_;
  NodeProcess& process_;
  Fifo<Job> pending_;
  std::vector<Job> closing_;
  std::vector<Job> closed_;  ///< The batch of the running close phase.
  std::size_t held_ = 0;
  bool closing_silently_ = false;
};

}  // namespace tickwise
