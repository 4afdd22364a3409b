#pragma once

#include <list>
#include <map>
#include <optional>
#include <string_view>

#include "sim/core/fifo.hpp"
#include "sim/node/node_process.hpp"

namespace tickwise {

/// Numbers the ports of a run from 0, in the order that they were made.
using PortId = std::uint32_t;

/// The receiving ends of MessageChannels. Mirrors MessagePort::OnMessage in src/node_messaging.cc.
/// A port keeps the loop alive only through `HandleQueues::hold`.
class MessagePorts {
 public:
  MessagePorts(const NodeContext& context, NodeProcess& process) : context_(context), process_(process) {}

  // For the program.

  /// Makes a port that is not yet receiving. A channel makes port1 first.
  PortId open();
  /// Queues the delivery of a message to `port`, or drops it if that is closed.
  void post(PortId port, Callback deliver, std::string_view api = "postMessage");
  /// The same for the news that its peer has closed. Node runs no JavaScript for that, so no drain follows `close`.
  void post_close(PortId port, Callback close);
  /// Starts or stops deliveries, as adding the first listener and removing the last do.
  void set_receiving(PortId port, bool receiving);
  /// Drops a port and its messages. Its `close` event is for `HandleQueues::close`.
  void close(PortId port);

  // For the poll phase.

  /// Since when a port has had something to deliver.
  [[nodiscard]] const std::optional<Instant>& signalled_at() const { return signalled_at_; }
  /// Mirrors uv__async_io, which sets the list of handles aside and puts each back as it visits it. So a port that is
  /// made during the batch waits for the next poll, and from then on stands ahead of those not yet visited.
  void begin_batch() { unvisited_.swap(order_); }
  void deliver();
  [[nodiscard]] std::size_t messages() const;

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  struct Port {
    Fifo<Job> messages;
    JobId close = 0;  ///< The message from `post_close`.
    bool receiving = false;
    bool signalled = false;
  };

  /// The port, if it has a message to deliver.
  [[nodiscard]] Port* deliverable(PortId port);
  void signal_if_deliverable(PortId port);
  void visit(PortId id);

  NodeContext context_;
  NodeProcess& process_;
  std::map<PortId, Port> ports_;
  std::list<PortId> order_;  ///< As libuv lists the handles. A closed port leaves at its next visit.
  std::list<PortId> unvisited_;
  std::optional<Instant> signalled_at_;
  PortId opened_ = 0;
};

}  // namespace tickwise
