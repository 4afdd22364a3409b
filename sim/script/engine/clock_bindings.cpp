// What js/shared/waiting.js needs to do slow code in one step.

#include <algorithm>
#include <cmath>

#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// What a loop makes of `sum` by adding `first`, then `first + step` and so on.
double add_up(double sum, std::int64_t turns, double first, double step) {
  constexpr double exact_below = 0x1p52;
  const auto is_whole = [](double number) { return number >= 0 && number == std::floor(number); };
  while (turns > 0) {
    // Whole numbers add up without rounding for as long as they are small.
    const double room = (exact_below - sum) / (first + step * static_cast<double>(turns));
    const double batch =
        is_whole(sum) && is_whole(first) ? std::clamp(std::floor(room), 0.0, static_cast<double>(turns)) : 0;
    if (batch < 1) break;
    sum += batch * first + step * batch * (batch - 1) / 2;
    first += step * batch;
    turns -= static_cast<std::int64_t>(batch);
  }
  for (; turns > 0; --turns, first += step) sum += first;
  return sum;
}

}  // namespace

void define_clock_functions(Binding& binding, EngineParts& parts) {
  Clock& clock = parts.clock;
  binding.function("noteSpin", [&] { clock.note_spin(); });
  binding.function("estimate", [&] { return parts.engine.run().timeline().elapsed().count(); });
  binding.function("pass", [&](std::int64_t microseconds) { clock.pass(Duration{microseconds}); });
  binding.function("mark", [&](bool lasting) { return clock.mark(lasting); });
  binding.function("freeze", [&](std::optional<std::int64_t> microseconds) {
    clock.freeze(microseconds ? std::optional{Duration{*microseconds}} : std::nullopt);
  });
  binding.function("frozenReads", [&] { return clock.frozen_reads(); });
  binding.function("block", [&](std::optional<std::size_t> mark, std::int64_t microseconds, bool whole_milliseconds) {
    clock.block(mark, Duration{microseconds}, whole_milliseconds);
  });
  binding.function("addUp", [](double sum, std::int64_t turns, double first, double step) {
    return add_up(sum, turns, first, step);
  });
  binding.function("charge", [&](double polls) { tw_charge(parts.context, polls); });
}

}  // namespace tickwise
