// The loop's poll phase, where a thread would sleep.

#include <sys/epoll.h>

#include <algorithm>

#include "oracle/hunt/preload/idle.hpp"
#include "oracle/hunt/preload/outside.hpp"
#include "oracle/hunt/preload/pool.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/steps.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

/// Moves the events that are due to the front, and gives their number. The kernel reports the others again.
std::size_t keep_due_events(Actor& actor, std::span<epoll_event> events) {
  const Nanos now = actor.clock.now();
  std::map<int, Nanos> still_late;
  std::size_t kept = 0;
  for (const epoll_event& event : events) {
    const int descriptor = event.data.fd;
    Nanos due = now;
    if (const auto late = actor.late_sockets.find(descriptor); late != actor.late_sockets.end()) {
      due = late->second;
    } else if (is_program_socket(actor.clock, descriptor)) {
      due += pass_point(actor, {.kind = EntryKind::socket, .since = now, .due = now, .socket = descriptor});
    } else {
      actor.last_woken_by = descriptor;
    }
    if (due > now) {
      still_late.emplace(descriptor, due);
    } else {
      events[kept++] = event;
    }
  }
  actor.late_sockets = std::move(still_late);
  return kept;
}

int poll_on_clock(Actor& actor, int epoll, std::span<epoll_event> events, int timeout, const sigset_t* mask) {
  Clock& clock = actor.clock;
  const std::chrono::milliseconds wait{timeout};
  const Nanos end = timeout < 0 ? never : std::chrono::floor<std::chrono::milliseconds>(actor.loop_time) + wait;
  check_computation(actor, poll_step);
  const Nanos began = clock.now();
  clock.idle_turns = 0;
  if (timeout == 0) pass_turn(actor);
  for (;;) {
    Nanos wake = std::min(end, run_due_jobs(actor));
    const int found = REAL(epoll_pwait)(epoll, events.data(), static_cast<int>(events.size()), 0, mask);
    const std::size_t due = keep_due_events(actor, events.first(static_cast<std::size_t>(std::max(found, 0))));
    if (due != 0 || clock.now() >= end) {
      clock.idle_turns = 0;
      actor.turn_began = clock.time;
      if (clock.time.load() - began >= 1ms) actor.meter.clear();  // A real sleep would have been shorter by as much.
      actor.meter.skip();
      return static_cast<int>(due);
    }
    for (const auto& [socket, time] : actor.late_sockets) wake = std::min(wake, time);
    spend_idle_turn(actor, wake, epoll);
  }
}

}  // namespace

INTERPOSED int epoll_pwait(int epoll, epoll_event* events, int most, int timeout, const sigset_t* mask) {
  if (Actor* actor = calling_actor()) {
    const Inside inside{*actor};
    return poll_on_clock(*actor, epoll, {events, static_cast<std::size_t>(most)}, timeout, mask);
  }
  if (Actor* actor = this_actor; actor != nullptr && !actor->is_inside && timeout != 0) {
    record_outside(actor->parent, "a Node or Worker that was started without NODE_OPTIONS");
    actor->seat.awaits_outside = true;
    actor->clock.follow_real_time();
  }
  return REAL(epoll_pwait)(epoll, events, most, timeout, mask);
}

INTERPOSED int epoll_wait(int epoll, epoll_event* events, int most, int timeout) {
  return epoll_pwait(epoll, events, most, timeout, nullptr);
}

}  // namespace tickwise::preload
