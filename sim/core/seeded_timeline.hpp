#pragma once

#include <array>
#include <cstdint>

#include "sim/core/timeline.hpp"

namespace tickwise {

using Seed = std::uint64_t;

/// Concrete time drawn from a seed, in integers only. Seed 0 takes every nominal cost and usual choice.
class SeededTimeline final : public Timeline {
 public:
  explicit SeededTimeline(Seed seed = 0, const Bounds& bounds = {})
      : Timeline(Mode::concrete), seed_(seed), bounds_(bounds) {}

  /// Sets the seed of the next run.
  void reseed(Seed seed) { seed_ = seed; }

  /// Whether the last run asked anything that a seed decides. If not, every seed gives the same run.
  [[nodiscard]] bool consulted() const { return consulted_; }

  void start(Duration tick) override;
  Instant read() override;
  Instant moment() override;
  Instant arrival(Instant cause, const Window& window) override;
  void sleep_until(Instant wake) override;
  void spin_until(Instant wake, Duration longest) override;
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) override;
  std::size_t choose(std::size_t count, const Rule& rule) override;
  Reading take_reading() override {
    const Instant now = moment();
    return {now, now.offset, worked()};
  }
  Reading last_reading() override { return {{0, now_}, now_, worked_at_read(), false}; }
  Duration observe(const Reading& reading) override {
    consulted_ = true;
    return reading.shown;
  }
  std::uint64_t random_seed() override {
    consulted_ = true;
    return seed_;
  }
  [[nodiscard]] Duration elapsed_after(const Cost& work) const override {
    return now_ + (seed_ == 0 ? work.nominal : work.least);
  }

 private:
  /// Each kind has a stream of its own, so that one more draw of one kind does not shift the others.
  enum class Draw : std::uint8_t { temper, work, lag, arrival, choice, kinds };

  std::uint64_t draw(Draw kind);
  Duration draw_cost(Draw kind, const Cost& cost);
  Duration draw_lag();
  Duration draw_wait(const Window& window);
  /// How long the unread work took, lag included.
  Duration draw_work();

  Seed seed_;
  Bounds bounds_;
  std::array<std::uint64_t, static_cast<std::size_t>(Draw::kinds)> draws_{};
  bool consulted_ = false;
  Duration tick_{1};
  Duration now_{};
  Duration last_read_{};
  Duration lag_{};              ///< Lag since the last sleep.
  std::uint64_t stall_mask_{};  ///< One clock read in `stall_mask_ + 1` stalls.
  std::uint64_t stray_mask_{};  ///< One cost or choice in `stray_mask_ + 1` strays from the usual.
};

}  // namespace tickwise
