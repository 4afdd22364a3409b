#include "oracle/hunt/preload/clock_reads.hpp"

#include <sys/time.h>

#include "oracle/hunt/preload/steps.hpp"

namespace tickwise::preload {
namespace {

/// The instruction after libuv's one call of `clock_gettime`.
const void* libuv_call_site = nullptr;
PER_THREAD bool is_finding_call_site;

}  // namespace

bool find_clock_reads() {
  is_finding_call_site = true;
  NODE(uv_hrtime)();
  is_finding_call_site = false;
  return libuv_call_site != nullptr;
}

/// libuv keeps its loop's time by the coarse clock if that has this resolution, which tells those reads from others.
INTERPOSED int clock_getres(clockid_t id, timespec* resolution) noexcept {
  if (libuv_call_site == nullptr || id != CLOCK_MONOTONIC_COARSE || resolution == nullptr)
    return REAL(clock_getres)(id, resolution);
  *resolution = to_timespec(1ms);
  return 0;
}

INTERPOSED int clock_gettime(clockid_t id, timespec* time) noexcept {
  const void* call_site = __builtin_return_address(0);
  if (is_finding_call_site) libuv_call_site = call_site;
  const bool is_loop_time = id == CLOCK_MONOTONIC_COARSE && libuv_call_site != nullptr;
  Actor* actor = this_actor;
  if (actor == nullptr || (!is_loop_time && call_site != libuv_call_site))
    return REAL(clock_gettime)(is_loop_time ? CLOCK_MONOTONIC : id, time);

  // The garbage collector reads the fine clock through libuv too, at no fixed places, so the agent takes those steps.
  if (is_loop_time && calling_actor() != nullptr) {
    const Inside inside{*actor};
    check_computation(*actor);
  }
  const Nanos now = actor->clock.now();
  if (is_loop_time) actor->loop_time = now;
  ++actor->clock_reads;
  *time = to_timespec(now);
  return 0;
}

INTERPOSED int gettimeofday(timeval* time, void* zone) noexcept {
  Actor* actor = this_actor;
  if (actor == nullptr) return REAL(gettimeofday)(time, zone);
  if (calling_actor() != nullptr) {
    const Inside inside{*actor};
    step_to_clock_read(*actor, date_step);
  }
  const Nanos wall = actor->clock.wall();
  ++actor->clock_reads;
  *time = {wall / 1s, wall % 1s / 1us};
  return 0;
}

}  // namespace tickwise::preload
