#include "oracle/hunt/preload/clock.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "oracle/hunt/preload/run_files.hpp"

namespace tickwise::preload {
namespace {

Clock* map_clock(pid_t opener_thread, int flags) {
  const std::string path = in_run_folder("clock-" + std::to_string(opener_thread));
  const int file = REAL(open)(path.c_str(), O_RDWR | O_CLOEXEC | flags, 0600);
  if (file < 0) return nullptr;
  void* memory = REAL(ftruncate64)(file, sizeof(Clock)) == 0
                     ? ::mmap(nullptr, sizeof(Clock), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                     : MAP_FAILED;
  ::close(file);
  if (memory == MAP_FAILED) return nullptr;
  ::madvise(memory, sizeof(Clock), MADV_RANDOM);  // Nearly all of it stays a hole, which is not worth reading ahead.
  return static_cast<Clock*>(memory);
}

}  // namespace

Nanos Clock::now() {
  if (at_real_speed) advance_to(real_time() + lead.load());
  return time;
}

void Clock::advance_to(Nanos later) {
  for (Nanos seen = time; seen < later && !time.compare_exchange_weak(seen, later);) {
  }
}

void Clock::follow_real_time(Nanos since) {
  if (at_real_speed) return;
  lead = time.load() - since;
  at_real_speed = true;
  add_mark({real_time(CLOCK_REALTIME), wall(), true});
}

void Clock::stop_following_real_time() {
  advance_to(now());
  at_real_speed = false;
}

void Clock::add_mark(const FileTimeMark& mark) {
  const std::size_t index = std::min(marks_used.load(), most_marks - 1);
  marks[index] = mark;
  marks_used = index + 1;
}

int Clock::count(Seat::State state) {
  return static_cast<int>(std::ranges::count_if(used_seats(), [&](const Seat& seat) { return seat.state == state; }));
}

Seat* Clock::seat_of(pid_t thread) {
  for (Seat& seat : used_seats()) {
    if (seat.state != Seat::State::free && seat.thread == thread) return &seat;
  }
  return nullptr;
}

Seat* Clock::take_seat(ScopeId id, pid_t process, pid_t thread) {
  for (std::size_t index = 0; index < most_seats; ++index) {
    Seat& seat = seats[index];
    if (auto expected = Seat::State::free; !seat.state.compare_exchange_strong(expected, Seat::State::away)) continue;
    seat.id = id;
    seat.process = process;
    seat.thread = thread;
    seat.worker = {};
    seat.wake = never;
    seat.awaits_outside = false;
    for (std::size_t used = seats_used; used <= index && !seats_used.compare_exchange_weak(used, index + 1);) {
    }
    seat.state = Seat::State::playing;
    idle_turns = 0;
    return &seat;
  }
  return nullptr;
}

Clock* open_clock() {
  Clock* clock = map_clock(::gettid(), O_CREAT | O_TRUNC);
  if (clock == nullptr) return nullptr;
  clock->opener_process = ::getpid();
  clock->opener_thread = ::gettid();
  clock->runner = ::getppid();
  clock->time = clock->turn_began = real_time();
  clock->wall_offset = std::chrono::ceil<std::chrono::milliseconds>(real_time(CLOCK_REALTIME) - clock->time.load());
  return clock;
}

Clock* find_clock(pid_t opener_thread) { return map_clock(opener_thread, 0); }

}  // namespace tickwise::preload
