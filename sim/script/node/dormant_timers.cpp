#include "sim/script/node/dormant_timers.hpp"

#include <algorithm>

#include "sim/core/untimed.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr Duration least_dormant_delay = 250ms;
constexpr int waits_in_first_horizon = 3;
/// Each span is rounded up to this, so that paths which meet agree on their sum.
constexpr Duration granule = 2ms;

Duration slack_of(const Horizon& horizon) { return horizon.bounds.value_or(Bounds{}).slack.value_or(0us); }

}  // namespace

// A tenth of the delay is set aside for timers that stutter, whose work is not summed.
bool DormantTimers::add(Step& timer, Duration delay, Horizon& horizon, Timeline& timeline) {
  if (delay < least_dormant_delay) return false;
  if (!std::exchange(horizon.has_asked, true)) {
    const Bounds bounds = timeline.bounds();
    if (const std::optional<Duration> wait = Sockets::window.latest(bounds)) {
      horizon = {true, bounds, waits_in_first_horizon * *wait};
      throw StartOver{};
    }
  }
  if (!horizon.bounds) return false;
  const Duration room = delay - delay / 10 - horizon.bounds->pause - slack_of(horizon);
  if (room <= horizon.length) return false;
  room_ = std::min(room_, room);
  const auto thread_of = [](const Timer& other) { return other.step.name.thread; };
  const auto place = std::ranges::upper_bound(timers_, timer.name.thread, {}, thread_of);
  timers_.insert(place, {std::move(timer), room});
  return true;
}

void DormantTimers::pass(Duration work, Duration wait, Horizon& horizon) {
  if (!horizon.bounds) return;
  elapsed_ += round_up(work + wait + (wait == 0us ? 0us : slack_of(horizon)), granule);
  if (elapsed_ < room_) return;
  horizon.length = 2 * elapsed_;
  throw StartOver{};
}

std::vector<Step> DormantTimers::wake(const Horizon& horizon) {
  std::vector<Step> woken;
  room_ = Duration::max();
  for (Timer& timer : std::exchange(timers_, {})) {
    timer.room -= elapsed_;
    if (timer.room <= horizon.length) {
      woken.push_back(std::move(timer.step));
    } else {
      room_ = std::min(room_, timer.room);
      timers_.push_back(std::move(timer));
    }
  }
  elapsed_ = {};
  return woken;
}

std::vector<Step> DormantTimers::sleep(const Horizon& horizon) {
  Step& first = std::ranges::min_element(timers_, {}, [](const Timer& timer) { return timer.step.wait; })->step;
  elapsed_ += std::exchange(first.wait, {}) + slack_of(horizon);
  return wake(horizon);
}

void DormantTimers::fingerprint(Fingerprint& print) const {
  print.add(elapsed_);
  print.add(room_);
  for (const Timer& timer : timers_) print.add(timer.room);
}

}  // namespace tickwise
