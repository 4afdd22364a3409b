#include "oracle/hunt/preload/meter.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace tickwise::preload {

// A new thread owes its start.
Meter::Meter()
    : scheduler_statistics_(REAL(open)("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC)),
      last_(sample()),
      owed_(last_.computing) {}

Meter::~Meter() { ::close(scheduler_statistics_); }

Meter::Sample Meter::sample() const {
  std::array<char, 80> text{};
  char* queued = text.data();
  if (::pread(scheduler_statistics_, text.data(), text.size() - 1, 0) > 0) std::strtoll(text.data(), &queued, 10);
  return {real_time(), real_time(CLOCK_THREAD_CPUTIME_ID), Nanos{std::strtoll(queued, nullptr, 10)}};
}

Meter::Reading Meter::read() {
  constexpr Nanos worth_a_sample = 50us;
  constexpr Nanos worth_calling_blocked = 900us;
  if (real_time() - last_.real < worth_a_sample) return {owed_, {}};
  const Sample before = std::exchange(last_, sample());
  const Nanos computing = last_.computing - before.computing;
  const Nanos blocked = last_.real - before.real - computing - (last_.queued - before.queued);
  const Nanos latest = computing + (blocked >= worth_calling_blocked ? blocked : 0ns);
  owed_ = std::max(owed_ + latest, 0ns);
  return {owed_, latest};
}

}  // namespace tickwise::preload
