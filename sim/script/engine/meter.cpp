#include "sim/script/engine/meter.hpp"

#include <fmt/core.h>

#include "sim/script/engine/internals.hpp"

namespace tickwise {
namespace {

/// What V8 takes for 10,000 calls and branches: at the least in an optimized empty loop, at the most in its
/// interpreter.
constexpr Cost cost_per_interrupt{Duration{1}, Duration{8}, Duration{200}};

}  // namespace

void Meter::attach(JSRuntime* runtime) {
  const auto handler = [](JSRuntime* /*runtime*/, void* meter) {
    static_cast<Meter*>(meter)->interrupt();
    return 0;
  };
  JS_SetInterruptHandler(runtime, handler, this);
}

void Meter::reset() {
  activity_ = 0;
  timed_ = false;
}

void Meter::charge(double polls) {
  const auto times = static_cast<std::int64_t>(polls / Internals::polls_per_interrupt);
  run_.timeline().spend(
      {times * cost_per_interrupt.least, times * cost_per_interrupt.nominal, times * cost_per_interrupt.most});
}

void Meter::interrupt() {
  ++activity_;
  run_.timeline().spend(cost_per_interrupt);
  const auto now = std::chrono::steady_clock::now();
  if (!timed_) started_ = now;
  timed_ = true;
  if (now - started_ <= run_.limits().max_real_time) return;
  run_.stop_at_limit(
      fmt::format("one callback passed the limit of {} s of real time; if it does end, raise --max-callback-time",
                  std::chrono::duration<double>{run_.limits().max_real_time}.count()));
}

}  // namespace tickwise
