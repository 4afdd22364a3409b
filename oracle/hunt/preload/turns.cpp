#include "oracle/hunt/preload/turns.hpp"

#include <unistd.h>

#include <algorithm>
#include <tuple>

#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/tasks.hpp"

namespace tickwise::preload {
namespace {

constexpr Nanos between_looks = 1ms;
constexpr int looks_to_call_blocked = 3;
constexpr Nanos longest_turn = 2s;

int index_of(const Clock& clock, const Seat& seat) { return static_cast<int>(&seat - clock.seats.data()); }

/// Which seats are free depends on real time, so turns go by the seats' ids.
int next_after(Clock& clock, const Seat& seat) {
  const auto distance = [&](const Seat& other) {
    const ScopeId ids = other.id - seat.id;
    return std::tuple{other.state != Seat::State::playing, ids == 0 && &other <= &seat, ids};
  };
  return index_of(clock, *std::ranges::min_element(clock.used_seats(), {}, distance));
}

void give_turn(Clock& clock, int index) {
  clock.turn_is_idle = false;
  clock.turn_began = real_time();
  set_and_wake(clock.turn, index);
}

/// A thread that sleeps while a helper of its process works, as in a garbage collection, is not blocked.
bool is_blocked(Clock& clock, const Seat& holder) {
  const auto counts = [&](pid_t thread) { return thread == holder.thread || clock.seat_of(thread) == nullptr; };
  return !has_running_thread(holder.process, counts, [](pid_t) { return false; });
}

void take_turn_from(Actor& actor, int index, Seat::State new_state) {
  Clock& clock = actor.clock;
  Seat& holder = clock.seats[index];
  if (auto playing = Seat::State::playing;
      holder.state.compare_exchange_strong(playing, new_state) && new_state == Seat::State::away) {
    record_outside(actor.scope.id == no_scope ? actor.parent : actor.scope.id,
                   "a thread that was blocked or computed for long");
    clock.follow_real_time(clock.turn_began);
  }
  clock.stirred = true;
  clock.idle_turns = 0;
  if (clock.turn.compare_exchange_strong(index, next_after(clock, holder))) give_turn(clock, clock.turn);
}

}  // namespace

void await_turn(Actor& actor) {
  Clock& clock = actor.clock;
  const int own = index_of(clock, actor.seat);
  if (clock.turn == own && actor.seat.state == Seat::State::playing) return;
  int looks = 0;
  for (int index = clock.turn; actor.seat.state = Seat::State::playing, index != own; index = clock.turn) {
    const Nanos began = clock.turn_began;
    wait_while(clock.turn, index, between_looks);
    if (clock.turn != index || clock.turn_began.load() != began) {
      looks = 0;
      continue;
    }
    const Seat& holder = clock.seats[index];
    const bool is_busy = !clock.turn_is_idle;
    looks = is_busy && is_blocked(clock, holder) ? looks + 1 : 0;
    if (holder.state != Seat::State::playing ||
        state_of(holder.thread != 0 ? holder.thread : holder.process) == TaskState::ended) {
      take_turn_from(actor, index, Seat::State::free);
    } else if (looks >= looks_to_call_blocked || (is_busy && real_time() - began > longest_turn)) {
      if (clock.turn == index) take_turn_from(actor, index, Seat::State::away);
    }
  }
}

void pass_turn(Actor& actor) {
  Clock& clock = actor.clock;
  if (!is_alone(actor) && clock.turn == index_of(clock, actor.seat)) give_turn(clock, next_after(clock, actor.seat));
  await_turn(actor);
  clock.turn_began = real_time();
  actor.turn_began = clock.time;
}

void leave_seat(Clock& clock, Seat& seat) {
  const int next = next_after(clock, seat);
  const bool has_turn = clock.turn == index_of(clock, seat);
  clock.stirred = true;
  clock.idle_turns = 0;
  seat.state = Seat::State::free;
  if (has_turn) give_turn(clock, next);
}

}  // namespace tickwise::preload
