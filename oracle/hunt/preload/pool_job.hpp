#pragma once

#include "oracle/hunt/preload/clock.hpp"

namespace tickwise::preload {

/// A link of libuv's circular lists.
struct Link {
  Link* next = this;
  Link* previous = this;

  [[nodiscard]] bool is_empty() const { return next == this; }

  /// Takes `link` out of its list, and puts it at the end of this one.
  void take(Link& link) {
    link.previous->next = link.next;
    link.next->previous = link.previous;
    link = {this, previous};
    previous = previous->next = &link;
  }
};

/// libuv's `uv__work`, which is in its public header and so is part of its ABI.
struct Work {
  void (*run)(Work*);
  void (*done)(Work*, int);
  const void* loop;
  Link link;
};

/// A job that was taken out of the queue of libuv's pool, to be put back when it is due.
struct PoolJob {
  enum class State : std::uint8_t {
    queued,   ///< All threads of the pool are taken.
    started,  ///< It does its work when it is due.
    blocked,  ///< Its work waits for something, in real time.
    worked,   ///< It reports when it is due.
  };
  /// What the real thread has come to.
  enum Progress : int { working, parked, released, reported };

  Work* work = nullptr;
  Clock* clock = nullptr;
  Link home;  ///< Its list while it waits. `uv_cancel` leaves that empty.
  State state = State::queued;
  Nanos due{};

  ScopeId scope = no_scope;
  std::uint64_t index = 0;
  bool is_replayed = false;
  Nanos start_delay{};
  Nanos result_delay{};

  void (*run)(Work*) = nullptr;
  std::atomic<int> progress = working;
  std::atomic<pid_t> thread = 0;
  Nanos time_taken{};  ///< Zero unless that is long.
};

}  // namespace tickwise::preload
