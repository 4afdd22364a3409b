#include "sim/script/browser/lazy_numbers.hpp"

#include <algorithm>

namespace tickwise {
namespace {

constexpr double longest_idle_period_ms = 50;

}  // namespace

Value RequestIds::value_for(WebId id) {
  if (!engine_.run().timeline().ignores(Detail::ids)) return engine_.value(id);
  return Value::adopt(engine_.context(), tw_new_leaf(engine_.context(), this, id));
}

double RequestIds::value_of(std::uint32_t id, TwLook /*look*/) {
  engine_.run().timeline().need(Detail::ids);
  return id;
}

IdleTime::IdleTime(Engine& engine, BrowserLoop& loop)
    : LazySource({.least = 0, .most = longest_idle_period_ms, .direction = -1}), engine_(engine), loop_(loop) {
  engine.on_reset(*this, [this] {
    readings_.clear();
    count_ = 0;
  });
}

Value IdleTime::take_reading(std::string_view /*api*/) {
  engine_.before_next_effect([this] { observe_all(); });
  readings_[++count_];
  return Value::adopt(engine_.context(), tw_new_leaf(engine_.context(), this, count_));
}

void IdleTime::observe_all() {
  if (readings_.empty() || readings_.rbegin()->second) return;
  const auto now = engine_.read_clock("IdleDeadline.timeRemaining").as<double>();
  if (!end_) end_ = now + to_milliseconds(Duration{engine_.shown(loop_.idle_time_remaining().count())});
  // In whole microseconds, or the error of floating point could make it more than the longest.
  const double remaining = std::clamp(to_milliseconds(from_milliseconds(*end_ - now)), 0.0, spare_.value_or(most));
  if (remaining == 0) loop_.end_idle_period();
  for (auto reading = readings_.rbegin(); reading != readings_.rend() && !reading->second; ++reading) {
    reading->second = remaining;
  }
}

double IdleTime::value_of(std::uint32_t id, TwLook /*look*/) {
  engine_.before_next_effect(nullptr);
  return readings_.at(id).value();
}

// The reading that the wait compares is dropped at once.
void IdleTime::pass_wait(const TwWait& spun) {
  const Duration spare = from_milliseconds(most) - Duration{spun.usual};
  readings_.rbegin()->second = spare_ = to_milliseconds(spare);
  engine_.before_next_effect(nullptr);
  loop_.use_up_idle_period(spare);
}

}  // namespace tickwise
