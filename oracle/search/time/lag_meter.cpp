#include "oracle/search/time/lag_meter.hpp"

#include <algorithm>

namespace tickwise {

void LagMeter::read(Duration time, Duration most) {
  const Duration last = round_down(time, tick_);
  const Duration hidden = tick_ - Duration{1};  // What rounding can hide.
  credit_ = std::min(credit_ + most, last);
  lag_ = std::max(lag_, last - credit_ - hidden);
  if (!bounds_.slack) return;

  paused_credit_ = std::min(paused_credit_ + most, last);
  spare_ = std::min(spare_, last - paused_credit_);
  const Duration excess = last - paused_credit_ - hidden - *bounds_.slack;
  if (excess <= Duration::zero()) return;
  if (pause_ == Duration::zero()) spare_ = last - paused_credit_;
  is_broken_ |= excess > spare_;
  spare_ -= excess;
  pause_ += excess;
  paused_credit_ += excess;
}

void LagMeter::arrive(Duration cause, Duration time, const Window& window) {
  const auto excess_under = [&](const Bounds& bounds) {
    const std::optional<Duration> latest = window.latest(bounds);
    return latest ? round_down(time, tick_) - round_down(cause, tick_) - round_up(*latest, tick_) : Duration::zero();
  };
  lag_ = std::max(lag_, excess_under({Duration::zero(), bounds_.latency}));
  const Duration excess = excess_under(bounds_);
  if (excess <= Duration::zero()) return;
  is_broken_ |= pause_ != Duration::zero() || window.lateness == Window::Lateness::none;
  pause_ = excess;
  pauses_request_ = true;
}

void LagMeter::wake(Duration time) {
  credit_ = paused_credit_ = round_down(time, tick_);
  spare_ = {};
}

std::optional<Pause> LagMeter::pause() const {
  if (pause_ == Duration::zero()) return std::nullopt;
  return Pause{std::chrono::ceil<std::chrono::milliseconds>(pause_), pauses_request_};
}

}  // namespace tickwise
