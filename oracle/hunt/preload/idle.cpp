#include "oracle/hunt/preload/idle.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "oracle/hunt/preload/outside.hpp"
#include "oracle/hunt/preload/pool.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/tasks.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

/// A shorter jump, as to the next pool job, is not worth a look at other threads.
constexpr Nanos long_jump = 500us;
constexpr Nanos longest_help = 1s;

std::array<std::atomic<pid_t>, Clock::most_seats> actor_threads;
std::atomic<std::size_t> actor_threads_noted;

/// Whether a thread that is not on the clock is at work, as one that compiles WebAssembly or a module.
bool has_busy_helper(Clock& clock) {
  const auto is_helper = [&](pid_t thread) {
    return clock.seat_of(thread) == nullptr &&
           std::find(actor_threads.begin(), actor_threads.end(), thread) == actor_threads.end();
  };
  if (has_running_thread(clock.opener_process, is_helper, [](pid_t) { return true; })) return true;
  // The runner's other Nodes run other tests.
  return clock.runner_answers && has_running_thread(clock.runner, is_helper, std::not_fn(runs_this_program));
}

/// The helpers' work takes no virtual time, so their results come at the same moment in each run. False if they go on
/// for too long, or if time runs at real speed and need not wait.
bool await_helpers(Actor& actor) {
  const Nanos began = real_time();
  // One look could miss work that passes from one thread to another.
  for (int calm_looks = 0; calm_looks < 2;) {
    calm_looks = has_busy_helper(actor.clock) ? 0 : calm_looks + 1;
    if (calm_looks != 0) continue;
    if (actor.clock.at_real_speed) return false;
    if (real_time() - began > longest_help) {
      record_outside(actor.scope.id, "a thread or process that stayed busy");
      return false;
    }
    real_sleep(200us);
  }
  actor.clock.stirred = false;
  return true;
}

/// Sleeps for real, for at most `span`, and gives how long that took.
Nanos doze(Actor& actor, Nanos span, int epoll) {
  const bool sees_all = is_alone(actor) && actor.late_sockets.empty() && actor.jobs.empty() && epoll >= 0;
  const timespec limit = to_timespec(std::clamp<Nanos>(span, 0ns, sees_all ? 10ms : 500us));
  pollfd events{sees_all ? epoll : -1, POLLIN, 0};
  const Nanos began = real_time();
  ::ppoll(&events, 1, &limit, nullptr);
  return real_time() - began;
}

void move_time(Actor& actor, int epoll) {
  Clock& clock = actor.clock;
  Nanos wake = never;
  bool awaits_outside = false;
  for (Seat& seat : clock.used_seats()) {
    if (seat.state == Seat::State::away && seat.thread != 0 && state_of(seat.thread) == TaskState::ended)
      seat.state = Seat::State::free;
    if (seat.state == Seat::State::free) continue;
    awaits_outside |= seat.state == Seat::State::away || seat.awaits_outside;
    if (seat.state == Seat::State::playing) wake = std::min(wake, seat.wake.load());
  }
  const Nanos span = wake - clock.now();
  if (span <= 0ns) return;
  const bool is_long = span >= long_jump;
  const bool must_look = !awaits_outside && clock.stirred && (is_long || clock.at_real_speed);
  if (must_look && await_helpers(actor)) return;  // All look for events once more.
  if (awaits_outside || must_look || wake == never) {
    clock.follow_real_time();
    doze(actor, span, epoll);
    clock.stirred = awaits_outside || must_look;
    if (!clock.stirred) clock.stop_following_real_time();
    return;
  }
  clock.stop_following_real_time();
  if (is_long && clock.patience.load() > 0ns) {
    const Nanos waited = doze(actor, span, epoll);
    clock.patience = clock.patience.load() - waited;
    if (span - waited >= long_jump) wake = clock.time.load() + waited;
  }
  clock.advance_to(wake);
}

}  // namespace

void spend_idle_turn(Actor& actor, Nanos wake, int epoll) {
  Clock& clock = actor.clock;
  actor.seat.wake = wake;
  if (clock.at_real_speed || wake - clock.now() >= long_jump) actor.seat.awaits_outside = awaits_outside(actor, epoll);
  if (++clock.idle_turns >= clock.count(Seat::State::playing)) {
    clock.turn_is_idle = true;
    move_time(actor, epoll);
    clock.turn_is_idle = false;
    clock.idle_turns = 0;
  }
  pass_turn(actor);
}

void stall(Actor& actor, Nanos span) {
  const Nanos end = actor.clock.now() + span;
  actor.clock.idle_turns = 0;
  for (Nanos next_job = run_due_jobs(actor); actor.clock.now() < end; next_job = run_due_jobs(actor))
    spend_idle_turn(actor, std::min(end, next_job), -1);
  actor.clock.idle_turns = 0;
  actor.meter.skip();
}

void note_actor_thread() { actor_threads[actor_threads_noted++ % actor_threads.size()] = ::gettid(); }

}  // namespace tickwise::preload
