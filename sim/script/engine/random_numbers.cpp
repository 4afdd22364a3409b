#include "sim/script/engine/random_numbers.hpp"

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

constexpr double random_step = 0x1p-53;

double random_at(std::uint64_t state) { return static_cast<double>(mix(state) >> 11U) * random_step; }

}  // namespace

RandomNumbers::RandomNumbers(EngineParts& parts) : LazySource({.least = 0, .most = 1 - random_step}), parts_(parts) {}

void RandomNumbers::reset() {
  seed_.reset();
  count_ = 0;
  is_forced_ = false;
}

double RandomNumbers::observe(std::uint64_t place, std::string_view api) {
  if (!seed_) {
    parts_.settle_readings();
    seed_ = mix(parts_.engine.run().observe_random(api));
    parts_.states.note(*seed_);
  }
  parts_.states.pin();
  return random_at(*seed_ + place);
}

// Once one has been forced, laziness can gain nothing more.
Value RandomNumbers::take_reading(std::string_view api) {
  if (is_forced_ || count_ == UINT32_MAX - 1) return parts_.engine.value(observe_next(api));
  return Value::adopt(parts_.context, tw_new_leaf(parts_.context, this, static_cast<std::uint32_t>(++count_)));
}

double RandomNumbers::value_of(std::uint32_t id, TwLook look) {
  if (parts_.printed.takes_estimate(look, Printed::random)) return random_at(seed_.value_or(0) + id);
  is_forced_ = is_forced_ || look == TW_FORCE;
  return observe(id, "Math.random");
}

}  // namespace tickwise
