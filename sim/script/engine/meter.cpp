#include "sim/script/engine/meter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/script/engine/internals.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// What V8 takes for 10,000 calls and branches: at the least in an optimized empty loop, at the most in its
/// interpreter, which is where the first stretches of a process run.
constexpr Cost cost_per_stretch{1us, 8us, 200us};
constexpr Duration interpreted_stretch = 100us;
constexpr std::int64_t interpreted_stretches = 20;

}  // namespace

void Meter::attach(JSRuntime* runtime) {
  const auto handler = [](JSRuntime* /*runtime*/, void* meter) {
    static_cast<Meter*>(meter)->interrupt();
    return 0;
  };
  JS_SetInterruptHandler(runtime, handler, this);
}

void Meter::reset() {
  note_callback();
  calls_ = 0;
  stretches_ = 0;
}

void Meter::charge(double polls) {
  constexpr auto most_stretches = static_cast<double>(max_virtual_time / cost_per_stretch.most);
  const double stretches = polls / Internals::polls_per_interrupt;
  if (static_cast<double>(stretches_) + stretches > most_stretches) run_.stop_at_time_limit();
  spend(static_cast<std::int64_t>(stretches));
}

void Meter::spend(std::int64_t stretches) {
  const std::int64_t slow = std::clamp<std::int64_t>(interpreted_stretches - stretches_, 0, stretches);
  stretches_ += stretches;
  run_.timeline().spend({stretches * cost_per_stretch.least,
                         slow * interpreted_stretch + (stretches - slow) * cost_per_stretch.nominal,
                         stretches * cost_per_stretch.most});
}

void Meter::interrupt() {
  spend(1);
  run_.note_long_work();
  const auto now = std::chrono::steady_clock::now();
  if (!timed_) started_ = now;
  timed_ = true;
  if (now - started_ > run_.limits().max_real_time) stop();
}

void Meter::stop() const { run_.stop_at_limit(limit_message()); }

bool Meter::is_stuck_after_a_second() { return std::chrono::seconds{++seconds_} >= run_.limits().max_real_time + 2s; }

std::string Meter::limit_message() const {
  return fmt::format("one callback passed the limit of {} s of real time; if it does end, raise --max-callback-time",
                     std::chrono::duration<double>{run_.limits().max_real_time}.count());
}

}  // namespace tickwise
