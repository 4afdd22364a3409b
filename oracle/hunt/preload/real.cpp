#include "oracle/hunt/preload/real.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <climits>

namespace tickwise::preload {

Nanos real_time(clockid_t clock) {
  timespec time{};
  REAL(clock_gettime)(clock, &time);
  return to_nanos(time.tv_sec, time.tv_nsec);
}

void real_sleep(Nanos span) {
  const timespec time = to_timespec(span);
  ::nanosleep(&time, nullptr);
}

void wait_while(const std::atomic<int>& word, int value, Nanos limit) {
  const timespec time = to_timespec(limit);
  REAL(syscall)(SYS_futex, &word, FUTEX_WAIT, value, &time);
}

void set_and_wake(std::atomic<int>& word, int value) {
  word = value;
  REAL(syscall)(SYS_futex, &word, FUTEX_WAKE, INT_MAX);
}

}  // namespace tickwise::preload
