#include "oracle/search/time/schedule_timeline.hpp"

#include <algorithm>
#include <stdexcept>

namespace tickwise {

void ExcessTimeline::start(Duration tick) {
  tick_ = tick;
  now_ = shown_ = {};
  take_unread();
}

Duration ExcessTimeline::time_from(Duration least, Duration step) {
  const auto room = static_cast<std::uint64_t>(std::max(latest_scheduled_time - least, step) / step);
  return Duration{answer(least.count(), step.count(), room)};
}

Instant ExcessTimeline::read() {
  now_ = time_from(now_ + round_down(take_unread().least, tick_), tick_);
  return {0, now_};
}

Instant ExcessTimeline::arrival(Instant cause, const Window& window) {
  return {0, time_from(round_down(cause.offset + window.cost.least, tick_), tick_)};
}

void ExcessTimeline::sleep_until(Instant wake) {
  now_ = std::max(now_ + round_down(take_unread().least, tick_), wake.offset);
}

std::size_t ExcessTimeline::first_of(std::span<const Contender> contenders, Ties ties, const Rule& /*rule*/) {
  tied_.assign(1, 0);
  for (std::size_t index = 1; index < contenders.size(); ++index) {
    const Duration lead = contenders[tied_.front()].at.offset - contenders[index].at.offset;
    if (lead > Duration::zero()) tied_.clear();
    if (lead >= Duration::zero()) tied_.push_back(index);
  }
  return ties == Ties::open ? break_tie(tied_) : tied_.front();
}

std::size_t ExcessTimeline::choose(std::size_t count, const Rule& /*rule*/) {
  return count < 2 ? 0 : static_cast<std::size_t>(answer(0, 1, count));
}

Reading ExcessTimeline::take_reading() {
  const Instant now = read();
  shown_ = time_from(shown_, Duration{1});
  return {now, shown_, worked()};
}

Duration ExcessTimeline::observe(const Reading& reading) {
  return reading.is_new ? reading.shown : time_from({}, Duration{1});
}

void ScheduleTimeline::start(Duration tick) {
  ExcessTimeline::start(tick);
  asked_ = next_ = 0;
}

std::int64_t ScheduleTimeline::answer(std::int64_t least, std::int64_t step, std::uint64_t count) {
  if (asked_ == schedule_.questions) reject_schedule();
  const bool listed = next_ < schedule_.answers.size() && schedule_.answers[next_].question == asked_;
  const std::uint64_t excess = listed ? schedule_.answers[next_++].excess : 0;
  if (count != 0 && excess >= count) reject_schedule();
  ++asked_;
  return least + static_cast<std::int64_t>(excess) * step;
}

std::size_t ScheduleTimeline::break_tie(std::span<const std::size_t> tied) {
  return tied[tied.size() == 1 ? 0 : static_cast<std::size_t>(answer(0, 1, tied.size()))];
}

std::int64_t ScheduleRecorder::next_target() {
  if (targets_.empty()) throw std::logic_error("a witness ran past its solution");
  const std::int64_t target = targets_.front();
  targets_ = targets_.subspan(1);
  return target;
}

void ScheduleRecorder::record(std::uint64_t excess) {
  if (excess != 0) schedule_.answers.push_back({schedule_.questions, excess});
  ++schedule_.questions;
}

std::int64_t ScheduleRecorder::answer(std::int64_t least, std::int64_t step, std::uint64_t count) {
  const std::int64_t target = next_target();
  const auto excess = static_cast<std::uint64_t>((target - least) / step);
  if (count != 0 && excess >= count) throw std::logic_error("a witness's solution goes back in time");
  record(excess);
  return target;
}

std::size_t ScheduleRecorder::break_tie(std::span<const std::size_t> tied) {
  const auto winner = std::ranges::find(tied, static_cast<std::size_t>(next_target()));
  if (winner == tied.end()) throw std::logic_error("a witness's solution has another winner");
  if (tied.size() > 1) record(static_cast<std::uint64_t>(winner - tied.begin()));
  return *winner;
}

}  // namespace tickwise
