#include "sim/core/seeded_timeline.hpp"

#include <algorithm>

#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// A span from 0 to `most`, evenly.
Duration up_to(Duration most, std::uint64_t bits) {
  return Duration{static_cast<std::int64_t>(bits % (static_cast<std::uint64_t>(most.count()) + 1))};
}

/// A span for a bound of "any": at most 1 ms, 2 ms, 4 ms and so on to 4 s, each scale equally often.
Duration open_ended(std::uint64_t bits) { return up_to(Duration{1ms} * (std::int64_t{1} << (bits % 13)), bits >> 8U); }

}  // namespace

std::uint64_t SeededTimeline::draw(Draw kind) { return mix(++draws_[static_cast<std::size_t>(kind)]); }

void SeededTimeline::start(Duration tick) {
  tick_ = tick;
  take_unread();
  now_ = last_read_ = lag_ = {};
  consulted_ = false;
  if (seed_ == 0) return;

  const std::uint64_t base = mix(seed_);
  for (std::size_t kind = 0; kind < draws_.size(); ++kind) draws_[kind] = base + (std::uint64_t{kind} << 56U);
  // Calm runs reach orders that need one stall at one place; wild runs reach those that need several.
  const std::uint64_t temper = draw(Draw::temper);
  stall_mask_ = (std::uint64_t{2} << (temper % 5)) - 1;
  stray_mask_ = (std::uint64_t{1} << ((temper >> 8U) % 3)) - 1;
  now_ = up_to(tick - 1us, temper >> 16U);
}

Duration SeededTimeline::draw_cost(Draw kind, const Cost& cost) {
  if (cost.least == cost.most) return cost.least;
  const std::uint64_t bits = draw(kind);
  if ((bits & stray_mask_) != 0) return cost.nominal;
  switch ((bits >> 4U) % 8) {
    case 0:
    case 1:
    case 2: return cost.least;
    case 3: return cost.most;
    case 4: return cost.least + up_to(cost.most - cost.least, bits >> 8U);
    case 5: return cost.least + up_to((cost.most - cost.least) / 8, bits >> 8U);
    default: return std::min(cost.most, cost.least + up_to(2 * (cost.nominal - cost.least), bits >> 8U));
  }
}

Duration SeededTimeline::draw_lag() {
  const std::uint64_t bits = draw(Draw::lag);
  if ((bits & stall_mask_) != 0) return {};
  const Duration room = bounds_.slack ? *bounds_.slack - lag_ : open_ended(bits >> 12U);
  Duration lag = room;
  switch ((bits >> 8U) % 4) {
    case 0: break;
    case 1: lag = up_to(room, bits >> 16U); break;
    default: lag = std::min(room, 500us + up_to(1ms, bits >> 16U));
  }
  lag_ += lag;
  return lag;
}

[[gnu::noinline]] Duration SeededTimeline::draw_work() { return draw_cost(Draw::work, unread()) + draw_lag(); }

Instant SeededTimeline::moment() {
  consulted_ = true;
  now_ += seed_ == 0 ? unread().nominal : draw_work();
  take_unread();
  return {0, now_};
}

Instant SeededTimeline::read() {
  if (tick_ == 1us) return moment();
  // Most reads fall in the same tick as the last or in the next, which spares a division.
  const Duration passed = moment().offset - last_read_;
  if (passed >= tick_) last_read_ += passed < 2 * tick_ ? tick_ : round_down(passed, tick_);
  return {0, last_read_};
}

Instant SeededTimeline::arrival(Instant cause, const Window& window) {
  consulted_ = true;
  if (seed_ != 0) return cause + draw_wait(window);
  const Duration nominal = window.cost.nominal;
  return cause + std::min(nominal, window.latest(bounds_).value_or(nominal));
}

[[gnu::noinline]] Duration SeededTimeline::draw_wait(const Window& window) {
  Cost cost = window.cost;
  const std::optional<Duration> latest = window.latest(bounds_);
  cost.most = latest ? *latest : std::max(cost.most, cost.nominal) + open_ended(draw(Draw::arrival));
  cost.nominal = std::min(cost.nominal, cost.most);
  return draw_cost(Draw::arrival, cost);
}

void SeededTimeline::sleep_until(Instant wake) {
  if (moment().offset >= wake.offset) return;
  now_ = wake.offset;
  lag_ = {};
}

void SeededTimeline::spin_until(Instant wake, Duration /*longest*/) { now_ = std::max(moment().offset, wake.offset); }

std::size_t SeededTimeline::first_of(std::span<const Contender> contenders, Ties ties, const Rule& /*rule*/) {
  consulted_ = true;
  std::size_t first = 0;
  std::uint64_t tied = 1;
  for (std::size_t index = 1; index < contenders.size(); ++index) {
    const Duration lead = contenders[first].at.offset - contenders[index].at.offset;
    if (lead > Duration::zero()) {
      first = index;
      tied = 1;
    } else if (lead == Duration::zero() && ties == Ties::open && seed_ != 0 && draw(Draw::choice) % ++tied == 0) {
      first = index;
    }
  }
  return first;
}

std::size_t SeededTimeline::choose(std::size_t count, const Rule& /*rule*/) {
  consulted_ = true;
  if (seed_ == 0 || count < 2) return 0;
  const std::uint64_t bits = draw(Draw::choice);
  return (bits & stray_mask_ & 1U) != 0 ? 0 : static_cast<std::size_t>((bits >> 8U) % count);
}

}  // namespace tickwise
