#include "sim/script/engine/meter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/script/engine/value.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// What V8 takes for 10,000 calls and branches: at the least in an optimized empty loop, at the most in its
/// interpreter, which is where the first stretches of a process run.
constexpr Cost cost_per_stretch{1us, 3us, 200us};
constexpr Duration interpreted_stretch = 100us;
constexpr std::int64_t interpreted_stretches = 20;
/// What 10,000 calls add to that in compiled code, unless they are inlined. About half of the first polls are calls.
constexpr Duration stretch_of_calls = 32us;
constexpr std::int64_t interpreted_stretches_of_calls = interpreted_stretches / 2;

/// What our own engine takes for a stretch.
constexpr Duration effort_per_stretch = 300us;

constexpr int most_last_looks = 200;

}  // namespace

void Meter::reset() {
  note_callback();
  calls_ = 0;
  stretches_ = stretches_of_calls_ = batches_ = 0;
  spent_ = {};
  is_waived_ = false;
}

void Meter::note_work(double stretches) {
  run_.note_effort(effort_per_stretch);  // Only a shortcut does several at once.
  if (is_waived_) return heed_limits();
  constexpr auto most_stretches = static_cast<double>(max_virtual_time / cost_per_stretch.most);
  if (static_cast<double>(stretches_) + stretches > most_stretches) run_.stop_at_time_limit();
  const auto count = static_cast<std::int64_t>(stretches);
  const std::int64_t slow = std::clamp<std::int64_t>(interpreted_stretches - stretches_, 0, count);
  stretches_ += count;
  run_.timeline().spend({count * cost_per_stretch.least,
                         slow * interpreted_stretch + (count - slow) * cost_per_stretch.nominal,
                         count * cost_per_stretch.most});
  heed_limits();
}

// Their polls have been charged already, so the count is within the limit of virtual time.
void Meter::note_calls(double stretches) {
  if (is_waived_) return;
  const auto count = static_cast<std::int64_t>(stretches);
  const std::int64_t slow = std::clamp<std::int64_t>(interpreted_stretches_of_calls - stretches_of_calls_, 0, count);
  stretches_of_calls_ += count;
  if (count > slow) spend({0us, (count - slow) * stretch_of_calls, (count - slow) * stretch_of_calls});
}

void Meter::note_builtins(const TwWork& work) {
  const auto span = [](std::int64_t picoseconds) {
    return std::chrono::round<Duration>(std::chrono::duration<std::int64_t, std::pico>{picoseconds});
  };
  run_.note_effort(span(work.usual));
  spend({span(work.least), span(work.usual), span(work.most)});
}

void Meter::spend(const Cost& cost) {
  if (!is_waived_) {
    ++batches_;
    spent_ += cost.most;
    if (spent_ > max_virtual_time) run_.stop_at_time_limit();
    run_.timeline().spend(cost);
  }
  heed_limits();
}

void Meter::waive(JSContext* context, const std::function<void()>& action) {
  const TwWork pending = *tw_pending_work(context);
  const bool was_waived = std::exchange(is_waived_, true);
  const auto resume = [&] {
    is_waived_ = was_waived;
    *tw_pending_work(context) = pending;
  };
  try {
    action();
  } catch (const ScriptThrew&) {
    resume();
    throw;
  }
  resume();
}

void Meter::heed_limits() {
  run_.note_long_work();
  const auto now = std::chrono::steady_clock::now();
  if (!std::exchange(timed_, true)) {
    started_ = now;
    finder_.clear();
    last_looks_ = 0;
  }
  const auto limit = run_.limits().max_real_time;
  if (now - started_ > limit - limit / 4) finder_.look();
  if (now - started_ <= limit) return;
  // Each stretch may have ended at one point of the loop, so the finder is shown some polls in a row as well.
  if (++last_looks_ < most_last_looks && now - started_ < limit + limit / 4) return finder_.look_at_next_poll();
  const std::string place = finder_.place();
  run_.stop_at_limit(
      fmt::format("one callback passed the limit of {} s of real time{}{}; if it does end, raise --max-callback-time",
                  std::chrono::duration<double>{limit}.count(), place.empty() ? "" : ", in ", place));
}

}  // namespace tickwise
