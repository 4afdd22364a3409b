#include "sim/script/engine/clock.hpp"

#include <algorithm>
#include <utility>

#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t reads_per_microsecond = 8;
/// So many reads with little else between them are a spin, whatever the code looks like.
constexpr std::uint64_t reads_of_a_spin = 1U << 17U;
constexpr Duration pause_between_bursts = 100us;

}  // namespace

void Clock::reset() {
  last_ = burst_cost_ = waited_ = {};
  burst_reads_ = frozen_reads_ = 0;
  spinning_ = false;
  calls_.reset();
  frozen_.reset();
  random_state_.reset();
  marks_.clear();
  lasting_marks_.clear();
  seen_ = {};
}

void Clock::note_spin() {
  spinning_ = true;
  if (calls_) ++*calls_;  // This call does not count.
}

Duration Clock::cost_of_read() {
  ++burst_reads_;
  if (!std::exchange(spinning_, false) && burst_reads_ < reads_of_a_spin) {
    return burst_reads_ % reads_per_microsecond == 0 ? 1us : 0us;
  }
  const Duration step = std::clamp<Duration>(burst_cost_ / 8, 1us, burst_cost_ < 1s ? 250us : 1ms);
  burst_cost_ += step;
  return step;
}

void Clock::count_wait(Duration span) {
  if (span > max_virtual_time - waited_) run_.stop_at_time_limit();
  waited_ += span;
}

void Clock::pass(Duration span) {
  count_wait(span);
  run_.timeline().spend(Cost::exactly(span));
  last_ += span;
}

Duration Clock::now(std::string_view api) {
  if (frozen_) {
    ++frozen_reads_;
    return *frozen_;
  }
  const bool has_worked = stretches_ != meter_.stretches() && !spinning_ && burst_reads_ < reads_of_a_spin;
  pass(cost_of_read());
  // With nothing between two reads there is nothing to observe, which spares a search a fork.
  if (calls_ != meter_.calls() - 1 || has_worked) {
    const Duration observed = run_.observe_clock(api);
    if (observed > last_ + pause_between_bursts) {
      burst_reads_ = 0;
      burst_cost_ = {};
    }
    last_ = std::max(last_, observed);
    seen_.add(static_cast<std::uint64_t>(last_.count()));
  }
  calls_ = meter_.calls();
  stretches_ = meter_.stretches();
  return last_;
}

double Clock::random(std::string_view api) {
  if (!random_state_) {
    random_state_ = mix(run_.observe_random(api));
    seen_.add(*random_state_);
  }
  return static_cast<double>(mix(++*random_state_) >> 11U) * 0x1p-53;
}

std::size_t Clock::mark(bool lasting) {
  marks_.push_back(run_.timeline().moment());
  if (lasting) lasting_marks_.push_back(marks_.back());
  return marks_.size() - 1;
}

void Clock::block(std::optional<std::size_t> mark, Duration span, bool whole_milliseconds) {
  if (span <= 0us) return;
  count_wait(span);
  // The first of those milliseconds may be all but over at the mark.
  const Cost cost{whole_milliseconds ? std::max(span - 1ms, Duration{}) : span, span, span};
  Timeline& timeline = run_.timeline();
  if (!mark) return timeline.spend(cost);
  timeline.spin_until(timeline.arrival(marks_.at(*mark), {cost}), span);
}

void Clock::fingerprint(Fingerprint& print) const { print.add_all(lasting_marks_); }

}  // namespace tickwise
