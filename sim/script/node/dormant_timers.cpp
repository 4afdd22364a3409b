#include "sim/script/node/dormant_timers.hpp"

#include <algorithm>

#include "sim/core/untimed.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr Duration least_dormant_delay = 250ms;
constexpr int waits_in_first_horizon = 3;
/// The work of a step is rounded up to this, so that paths which meet agree on their sum.
constexpr Duration granule = 2ms;

Duration slack_of(const Horizon& horizon) { return horizon.bounds.value_or(Bounds{}).slack.value_or(0us); }

}  // namespace

bool DormantTimers::stays_dormant(const Timer& timer, const Horizon& horizon) {
  const auto part = timer.guard != 0 ? &Span::work : &Span::whole;
  if (timer.room.*part <= horizon.length.*part) return false;
  room_.*part = std::min(room_.*part, timer.room.*part);
  return true;
}

// A tenth of the delay is set aside for timers that stutter, whose work is not summed.
bool DormantTimers::add(Step& timer, Duration delay, const Step* guard, Horizon& horizon, Timeline& timeline) {
  if (delay < least_dormant_delay) return false;
  if (!std::exchange(horizon.has_asked, true)) {
    const Bounds bounds = timeline.bounds();
    if (const std::optional<Duration> wait = Sockets::window.latest(bounds)) {
      horizon = {true, bounds, {waits_in_first_horizon * *wait}};
      throw StartOver{};
    }
  }
  if (!horizon.bounds) return false;
  const Duration room = delay - delay / 10 - horizon.bounds->pause - slack_of(horizon);
  Timer added{timer, {room}};
  if (guard != nullptr && horizon.has_guards)
    added = {timer, {room, room - guard->wait}, guard->job.id, guard->socket.value_or(0)};
  if (!stays_dormant(added, horizon)) return false;
  const auto thread_of = [](const Timer& other) { return other.name.thread; };
  timers_.insert(std::ranges::upper_bound(timers_, timer.name.thread, {}, thread_of), std::move(added));
  return true;
}

bool DormantTimers::cancel(JobId job, JobId running) {
  const auto timer = std::ranges::find(timers_, job, [](const Timer& other) { return other.job.id; });
  if (timer == timers_.end()) return false;
  if (timer->guard != running) room_.whole = std::min(room_.whole, timer->room.whole);
  timers_.erase(timer);
  return true;
}

void DormantTimers::pass(Duration work, Duration wait, Horizon& horizon) {
  if (!horizon.bounds) return;
  elapsed_.work += round_up(work, granule);
  elapsed_.whole += round_up(work, granule) + wait + (wait == 0us ? 0us : slack_of(horizon));
  check_room(horizon);
}

void DormantTimers::check_room(Horizon& horizon) const {
  for (const auto part : {&Span::whole, &Span::work}) {
    if (elapsed_.*part < room_.*part) continue;
    if (room_.*part <= horizon.length.*part) horizon.has_guards = false;  // Only a guard can have kept it dormant.
    horizon.length.*part = std::max(horizon.length.*part, 2 * elapsed_.*part);
    throw StartOver{};
  }
}

std::vector<Step> DormantTimers::wake(const Horizon& horizon) {
  std::vector<Step> woken;
  for (Timer& timer : std::exchange(timers_, {})) {
    stays_dormant(timer, horizon) ? timers_.push_back(std::move(timer)) : woken.push_back(std::move(timer));
  }
  return woken;
}

std::vector<Step> DormantTimers::end_guard(JobId guard, Horizon& horizon) {
  if (guard == 0 || std::ranges::count(timers_, guard, &Timer::guard) == 0) return {};
  for (Timer& timer : timers_) {
    if (timer.guard == guard) timer.guard = 0;
  }
  std::vector<Step> woken = wake(horizon);
  check_room(horizon);
  return woken;
}

std::vector<Step> DormantTimers::pass_barrier(const Horizon& horizon) {
  for (Timer& timer : timers_) {
    timer.room.whole -= elapsed_.whole;
    if (timer.guard != 0) timer.room.work -= elapsed_.work;
  }
  elapsed_ = {};
  room_ = endless;
  return wake(horizon);
}

std::vector<Step> DormantTimers::sleep(const Horizon& horizon) {
  Step& first = *std::ranges::min_element(timers_, {}, &Step::wait);
  elapsed_.whole += std::exchange(first.wait, {}) + slack_of(horizon);
  for (Timer& timer : timers_) timer.guard = 0;
  return pass_barrier(horizon);
}

void DormantTimers::fingerprint(Fingerprint& print) const {
  const auto add = [&](const Span& span, int sign) {
    print.add(Instant{0, sign * span.whole});
    print.add(Instant{0, sign * span.work});
  };
  add(elapsed_, 1);
  add(room_, -1);
  for (const Timer& timer : timers_) {
    add({timer.room.whole, timer.guard == 0 ? 0us : timer.room.work}, -1);
    print.add(timer.guard == 0 ? 0 : timer.socket_of_guard);
  }
}

}  // namespace tickwise
