#pragma once

#include <pthread.h>
#include <sys/types.h>

#include <array>
#include <span>

#include "oracle/hunt/preload/real.hpp"
#include "oracle/hunt/wire.hpp"

namespace tickwise::preload {

/// The place of one JavaScript thread on a clock.
struct Seat {
  enum class State : int {
    free,
    playing,  ///< It takes turns, or will once it has started.
    away,     ///< It lost its turn while it was blocked, or computed for too long.
  };

  std::atomic<State> state;
  std::atomic<pid_t> process;
  std::atomic<pid_t> thread;  ///< 0 until a Worker's thread has started.
  std::atomic<pthread_t> worker;
  std::atomic<ScopeId> id;  ///< The scope that it starts in, which also orders the turns.
  std::atomic<Nanos> wake;  ///< When it next has something to do.
  std::atomic<bool> awaits_outside;
};

/// Files that the kernel stamps from `real` on get the time `wall`.
struct FileTimeMark {
  Nanos real;
  Nanos wall;
  bool runs_on;  ///< Their times go on from there at real speed.
};

/// A virtual clock, in memory that is shared by a thread that runs tests and all Workers and Nodes that it starts.
/// They take turns, and time passes only when all are idle. It starts as zeros.
struct Clock {
  static constexpr std::size_t most_seats = 1024;
  static constexpr std::size_t most_marks = 1U << 20U;
  static constexpr std::size_t ports = 1U << 16U;

  pid_t opener_process;
  pid_t opener_thread;
  pid_t runner;         ///< The parent of the process that opened it.
  bool runner_answers;  ///< Tests wait for that process, as for their modules.

  std::atomic<Nanos> time;
  std::atomic<Nanos> delayed;      ///< The sum of the delays so far.
  std::atomic<Nanos> wall_offset;  ///< Whole milliseconds, so that the two clocks tick together, or just under.

  /// While something outside is awaited, the time is the real one plus `lead`.
  std::atomic<bool> at_real_speed;
  std::atomic<Nanos> lead;
  std::atomic<Nanos> patience;  ///< How much longer to wait for real before jumps.

  std::atomic<int> turn;           ///< The index of a seat.
  std::atomic<Nanos> turn_began;   ///< In real time.
  std::atomic<bool> turn_is_idle;  ///< Its holder sleeps in this library, and so is not blocked.
  std::atomic<int> idle_turns;     ///< How many in a row found nothing to do.
  std::atomic<bool> stirred;       ///< Another thread may have been given work since all were last seen asleep.
  std::atomic<std::size_t> seats_used;
  std::array<Seat, most_seats> seats;

  std::array<std::atomic<bool>, ports> own_ports;

  std::atomic<Nanos> last_file_change;  ///< In real time.
  std::atomic<std::size_t> marks_used;
  std::array<FileTimeMark, most_marks> marks;
  std::array<std::atomic<std::uint64_t>, 4099> chosen_file_times;  ///< A hash table of what was given to `utimes`.

  [[nodiscard]] Nanos now();
  [[nodiscard]] Nanos wall() { return now() + wall_offset.load(); }
  void advance_to(Nanos later);
  /// Lets time run at real speed, as though it had since the real time `since`.
  void follow_real_time(Nanos since = real_time());
  void stop_following_real_time();
  void add_mark(const FileTimeMark& mark);

  [[nodiscard]] std::span<Seat> used_seats() { return {seats.data(), seats_used}; }
  [[nodiscard]] int count(Seat::State state);
  [[nodiscard]] Seat* seat_of(pid_t thread);
  /// Null if all are taken.
  [[nodiscard]] Seat* take_seat(ScopeId id, pid_t process, pid_t thread);
};

/// Makes a clock that shows the real time, or gives null.
[[nodiscard]] Clock* open_clock();
/// The clock that this thread of another process opened, or null.
[[nodiscard]] Clock* find_clock(pid_t opener_thread);

}  // namespace tickwise::preload
