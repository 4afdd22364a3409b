#pragma once

#include <deque>
#include <map>
#include <string_view>
#include <vector>

#include "sim/core/fifo.hpp"
#include "sim/node/node_context.hpp"

namespace tickwise {

/// Any number by which the program tells its descriptors apart.
using SocketId = std::uint32_t;

/// Something that the system will report on a descriptor.
struct SocketEvent {
  std::string_view api;
  bool accept = false;  ///< A connection for a server. Before libuv 1.45, one poll accepts all that are waiting.
};

/// Readiness of descriptors, which the system watches without the thread pool.
/// A socket keeps the loop alive only through `HandleQueues::hold`.
class Sockets {
 public:
  explicit Sockets(const NodeContext& context) : context_(context) {}

  // For the program.

  /// The event's cause has happened. Some later poll reports it, after the socket's earlier events, one a poll.
  void expect(SocketId socket, Callback callback, const SocketEvent& event);
  /// During a socket's event: adds a callback to that same event, as when libuv reads on after a full buffer.
  void follow(Callback callback, std::string_view api) {
    followers_.push(context_.run.enqueue(callback, Queue::io, api));
  }
  /// Drops the events of a closed socket.
  void drop(SocketId socket);

  // For the poll phase.

  [[nodiscard]] std::size_t size() const { return owners_.size(); }
  void begin_poll() { ++poll_; }
  /// Appends the events that this poll could report next.
  void add_contenders(std::vector<Contender>& contenders) const;
  Job take(JobId job);
  /// The next callback that was added to the event last taken.
  std::optional<Job> take_follower() { return followers_.empty() ? std::nullopt : std::optional{followers_.pop()}; }

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  struct Entry {
    Job job;
    Instant ready;
    std::uint64_t first_poll = 0;
    bool shares_poll = false;
  };

  struct Socket {
    std::deque<Entry> events;
    std::uint64_t served_in = 0;  ///< The last poll that reported one.
  };

  [[nodiscard]] bool reportable(const Socket& socket, const Entry& entry) const {
    return entry.first_poll <= poll_ && (socket.served_in != poll_ || entry.shares_poll);
  }

  NodeContext context_;
  std::map<SocketId, Socket> sockets_;  ///< Only those with events.
  std::map<JobId, SocketId> owners_;
  Fifo<Job> followers_;
  std::uint64_t poll_ = 0;
};

}  // namespace tickwise
