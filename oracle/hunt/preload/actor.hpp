#pragma once

#include <array>
#include <cerrno>
#include <functional>
#include <list>
#include <map>

#include "oracle/hunt/preload/clock.hpp"
#include "oracle/hunt/preload/meter.hpp"
#include "oracle/hunt/preload/node_abi.hpp"
#include "oracle/hunt/preload/pool_job.hpp"

namespace tickwise::preload {

/// How far a thread has come in its scope.
struct Scope {
  ScopeId id = no_scope;
  bool is_replayed = false;
  std::array<std::uint64_t, static_cast<std::size_t>(EntryKind::computation)> points{};
  std::uint64_t steps = 0;
  std::uint64_t checks = 0;  ///< Since the last step.
  int measurements = 0;
  std::uint64_t children = 0;
  std::span<const PlanEntry> computations;  ///< Those of a replay that are still to come.
};

/// A JavaScript thread on a virtual clock: a process's main thread, or a Worker.
struct Actor {
  Clock& clock;
  Seat& seat;
  ScopeId parent = no_scope;  ///< The scope that started it.
  bool is_in_suite = false;   ///< It runs tests, or was started by one.

  abi::Loop* loop = nullptr;  ///< Null until the agent has attached the thread.
  bool surveys = false;       ///< It records every point.
  /// If set, it is told of each point that is delayed, with the socket's descriptor if there is one.
  std::function<void(const PlanEntry&, int)> name_delay;

  bool is_inside = false;  ///< The library is at work on this thread.
  Scope scope;
  Meter meter;
  Nanos loop_time{};  ///< What libuv last read, from which it counts its timeout.
  Nanos turn_began{};
  std::uint64_t clock_reads = 0;
  std::uint64_t reads_in_callback = 0;
  std::uint64_t file_calls_in_callback = 0;
  bool next_job_is_internal = false;
  int last_woken_by = -1;  ///< A descriptor that is no socket of the program.
  std::list<PoolJob> jobs;
  std::map<int, Nanos> late_sockets;  ///< When each is let through.
};

/// Null on any other thread.
inline PER_THREAD Actor* this_actor;

/// While one lives, what the thread calls is not controlled a second time. It keeps `errno` as it was.
class Inside {
 public:
  explicit Inside(Actor& actor) : actor_(actor) { actor.is_inside = true; }
  Inside(const Inside&) = delete;
  Inside& operator=(const Inside&) = delete;
  ~Inside() {
    actor_.is_inside = false;
    errno = errno_;
  }

 private:
  Actor& actor_;
  int errno_ = errno;
};

/// The actor for whom an interposed function was called, or null if the call is to pass through.
[[nodiscard]] inline Actor* calling_actor() {
  Actor* actor = this_actor;
  return actor != nullptr && actor->loop != nullptr && !actor->is_inside ? actor : nullptr;
}

}  // namespace tickwise::preload
