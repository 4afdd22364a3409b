#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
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
  /// On loopback the system has usually done its part by the time that the call returns.
  static constexpr Window window{Cost{}, Window::Lateness::latency};

  explicit Sockets(const NodeContext& context) : context_(context) {}

  // For the program.

  /// libuv is to watch a descriptor from its next poll on. This only tells the usual place of its event in that batch.
  void watch(SocketId socket) { next_places_.try_emplace(socket, Place{Place::Kind::newly_watched, ++placed_}); }
  /// The event's cause has happened. Some later poll reports it, after the socket's earlier events, one a poll.
  void expect(SocketId socket, Callback callback, const SocketEvent& event);
  /// During a socket's event: adds a callback to that same event, as when libuv reads on after a full buffer.
  void follow(Callback callback, std::string_view api) {
    followers_.push(context_.run.enqueue(callback, Queue::io, api));
  }
  /// An event of a socket that is not does not keep the loop alive by itself.
  void set_referenced(SocketId socket, bool is_referenced);
  /// Counts the polls begun.
  [[nodiscard]] std::uint64_t polls() const { return poll_; }
  /// Sets one of a socket's flags, which the next poll clears as it begins. What happens during a poll is not part of
  /// the readiness that it reports.
  void raise_flag(SocketId socket, int flag) { flags_.emplace(socket, flag); }
  [[nodiscard]] bool is_raised(SocketId socket, int flag) const { return flags_.contains({socket, flag}); }
  /// Drops the events of a closed socket.
  void drop(SocketId socket);

  // For the poll phase.

  [[nodiscard]] std::size_t size() const { return owners_.size(); }
  void begin_poll() {
    ++poll_;
    cause_.reset();
    if (!places_.empty() || !next_places_.empty() || !flags_.empty()) turn_over();
  }
  /// Appends the events that this poll could report next.
  void add_contenders(std::vector<Contender>& contenders) const;
  Job take(JobId job);
  /// The next callback that was added to the event last taken.
  std::optional<Job> take_follower() { return followers_.empty() ? std::nullopt : std::optional{followers_.pop()}; }

  // For a loop that has no phases.

  /// Nothing if the job is no event that is waiting.
  [[nodiscard]] std::optional<SocketId> owner_of(JobId job) const;
  [[nodiscard]] bool is_listener(SocketId socket) const { return sockets_.at(socket).events.front().is_accept; }
  /// The event before it on its socket, or 0.
  [[nodiscard]] JobId event_before(JobId job) const;
  [[nodiscard]] bool is_referenced(SocketId socket) const { return !unreferenced_.contains(socket); }
  /// Keeps only the flags of sockets that have an event as old as this. A poll is bound to begin before any other.
  void lower_flags(JobId last);
  void fingerprint_flags(Fingerprint& print) const;

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  struct Entry {
    Job job;
    Instant ready;
    std::uint64_t first_poll = 0;
    bool is_accept = false;
  };

  /// Where a descriptor stands on epoll's ready list, which gives the usual order of a batch.
  struct Place {
    /// One that was just reported stays on the list. One that libuv adds as it polls comes after all others.
    enum class Kind : std::uint8_t { being_served, just_served, became_ready, newly_watched };
    Kind kind = Kind::became_ready;
    std::uint64_t sequence = 0;
    auto operator<=>(const Place&) const = default;
  };

  struct Socket {
    std::deque<Entry> events;
    std::uint64_t served_in = 0;  ///< The last poll that reported one.
  };

  [[nodiscard]] bool reportable(const Socket& socket, const Entry& entry) const {
    return entry.first_poll <= poll_ && (socket.served_in != poll_ || shares_poll(entry));
  }
  [[nodiscard]] bool shares_poll(const Entry& entry) const {
    return entry.is_accept && !context_.profile.accepts_one_a_poll;
  }

  void turn_over();
  [[nodiscard]] Place place_of(JobId job) const;

  NodeContext context_;
  std::map<SocketId, Socket> sockets_;  ///< Only those with events.
  std::map<JobId, SocketId> owners_;
  Fifo<Job> followers_;
  std::map<SocketId, Place> places_;  ///< For this poll, those that are not `became_ready`.
  std::map<SocketId, Place> next_places_;
  std::optional<Instant> cause_;  ///< Shared by the events since the last poll began, so that they usually tie.
  std::set<std::pair<SocketId, int>> flags_;
  std::set<SocketId> unreferenced_;
  std::uint64_t placed_ = 0;
  std::uint64_t poll_ = 0;
};

}  // namespace tickwise
