#pragma once

#include <span>

#include "oracle/search/schedule.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {

/// Concrete time, in whole ticks, in which every answer is "the earliest there can be, and so much more".
class ExcessTimeline : public Timeline {
 public:
  void start(Duration tick) override;
  Instant read() final;
  Instant arrival(Instant cause, const Window& window) final;
  void sleep_until(Instant wake) final;
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) final;
  std::size_t choose(std::size_t count, const Rule& rule) override;
  Reading take_reading() final;
  Reading last_reading() final { return {{0, now_}, now_, worked_at_read(), false}; }
  Duration observe(const Reading& reading) final;
  std::uint64_t random_seed() final { return static_cast<std::uint64_t>(answer(0, 1, 0)); }
  [[nodiscard]] Duration elapsed_after(const Cost& work) const final { return now_ + round_down(work.least, tick_); }

 protected:
  explicit ExcessTimeline(Mode mode = Mode::concrete) : Timeline(mode) {}

  /// `least` plus some number of `step`s, which is below `count` unless that is 0.
  virtual std::int64_t answer(std::int64_t least, std::int64_t step, std::uint64_t count) = 0;
  /// One of `tied`, the contenders that share the earliest time.
  virtual std::size_t break_tie(std::span<const std::size_t> tied) = 0;

 private:
  Duration time_from(Duration least, Duration step);

  Duration tick_{1};
  Duration now_{};
  Duration shown_{};
  std::vector<std::size_t> tied_;
};

/// Plays a schedule whose base is the earliest run. Throws an InputError if it turns out to belong to another program.
class ScheduleTimeline final : public ExcessTimeline {
 public:
  explicit ScheduleTimeline(const Schedule& schedule) : schedule_(schedule) {}

  void start(Duration tick) override;
  /// How many the last run asked.
  [[nodiscard]] std::uint64_t questions() const { return asked_; }

 private:
  std::int64_t answer(std::int64_t least, std::int64_t step, std::uint64_t count) override;
  std::size_t break_tie(std::span<const std::size_t> tied) override;

  const Schedule& schedule_;
  std::uint64_t asked_ = 0;
  std::size_t next_ = 0;
};

/// Plays a list of absolute times and choices, and writes down the schedule that gives the same run.
class ScheduleRecorder final : public ExcessTimeline {
 public:
  ScheduleRecorder(Host host, std::span<const std::int64_t> targets) : targets_(targets), schedule_{host} {}

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }

 private:
  std::int64_t answer(std::int64_t least, std::int64_t step, std::uint64_t count) override;
  std::size_t break_tie(std::span<const std::size_t> tied) override;
  std::int64_t next_target();
  void record(std::uint64_t excess);

  std::span<const std::int64_t> targets_;
  Schedule schedule_;
};

}  // namespace tickwise
