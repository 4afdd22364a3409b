#include "sim/script/engine/meter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// What V8 takes for 10,000 calls and branches: at the least in an optimized empty loop, at the most in its
/// interpreter, which is where the first stretches of a process run.
constexpr Cost cost_per_stretch{1us, 8us, 200us};
constexpr Duration interpreted_stretch = 100us;
constexpr std::int64_t interpreted_stretches = 20;

constexpr int most_last_looks = 200;

}  // namespace

void Meter::reset() {
  note_callback();
  calls_ = 0;
  stretches_ = 0;
}

void Meter::note_work(double stretches) {
  constexpr auto most_stretches = static_cast<double>(max_virtual_time / cost_per_stretch.most);
  if (static_cast<double>(stretches_) + stretches > most_stretches) run_.stop_at_time_limit();
  const auto count = static_cast<std::int64_t>(stretches);
  const std::int64_t slow = std::clamp<std::int64_t>(interpreted_stretches - stretches_, 0, count);
  stretches_ += count;
  run_.timeline().spend({count * cost_per_stretch.least,
                         slow * interpreted_stretch + (count - slow) * cost_per_stretch.nominal,
                         count * cost_per_stretch.most});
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
