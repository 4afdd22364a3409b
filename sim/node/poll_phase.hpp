#pragma once

#include <optional>
#include <vector>

#include "sim/node/message_ports.hpp"
#include "sim/node/node_timers.hpp"
#include "sim/node/sockets.hpp"
#include "sim/node/thread_pool.hpp"

namespace tickwise {

/// Waits, then dispatches one batch of ready descriptors. Mirrors uv__io_poll in libuv's src/unix/linux.c.
/// The pool and all ports share one descriptor, so their callbacks come together.
class PollPhase {
 public:
  PollPhase(const NodeContext& context, NodeProcess& process, NodeTimers& timers)
      : pool(context),
        sockets(context),
        ports(context, process),
        context_(context),
        process_(process),
        timers_(timers) {}

  ThreadPool pool;
  Sockets sockets;
  MessagePorts ports;

  /// `may_block` is false if other work is queued. `wake_shows` says that a turn with no I/O would run something.
  /// False if it would block for ever.
  bool run(bool may_block, bool wake_shows);
  [[nodiscard]] bool has_io() const { return !pool.empty() || sockets.size() != 0 || ports.signalled_at(); }

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  /// What wins a race of this phase.
  struct Ready {
    enum class Kind : std::uint8_t { pool_job, port, socket, own_task, deadline };
    Kind kind = Kind::deadline;
    Contender contender;
  };

  bool wait_and_dispatch(bool may_block);
  void plan_own_task(bool may_block);
  void allow_own_task();
  /// The first of the events that this batch could still hold and `deadline`. Nothing if there is none of either.
  std::optional<Ready> first_ready(const std::optional<Contender>& deadline);
  std::optional<JobId> next_pool_job(Instant now);
  void dispatch(const Ready& ready);
  void dispatch_async(std::optional<JobId> first);

  NodeContext context_;
  NodeProcess& process_;
  NodeTimers& timers_;
  std::vector<Contender> contenders_;
  std::optional<Instant> woke_at_;   ///< During a batch: when the wait ended.
  std::optional<Instant> async_at_;  ///< While pool jobs are delivered: when their list was taken.
  std::optional<Instant> own_task_;  ///< When a task that runs none of the program's code wakes this poll.
  bool port_in_batch_ = false;
  bool async_served_ = false;
  bool socket_served_ = false;
  bool has_blocked_ = false;
  int own_tasks_ = 0;
};

}  // namespace tickwise
