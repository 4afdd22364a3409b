#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "oracle/search/schedule.hpp"
#include "oracle/search/time/lag_meter.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {

/// A question at which a run can depart from the usual one. An amount is microseconds more, or the number of a choice.
struct Place {
  enum class Kind : std::uint8_t {
    work,     ///< How long the work before a clock read takes.
    arrival,  ///< How long something outside the thread takes.
    tie,      ///< Which is first of the things that happen within one tick.
    choice,
    random,  ///< The seed of the program's random numbers.
  };

  Kind kind = Kind::work;
  bool may_pause = false;
  std::uint64_t signature = 0;       ///< A digest of the question, which is the same when the same code asks it again.
  std::int64_t least = 0;            ///< The least amount, which is 0 or negative.
  std::optional<std::int64_t> most;  ///< The most that the bounds leave here without the pause.
  Duration usual{};                  ///< The time that an amount of 0 gives, or else that of the last read.
  const Rule* rule = nullptr;        ///< Of a tie or a choice.
  std::uint64_t question = 0;        ///< Counts the run's places from 0.
  /// Its signature, and how often that has come before. Unlike the count, this mostly stays when an earlier place
  /// departs.
  std::uint64_t name = 0;

  [[nodiscard]] bool is_about_time() const { return kind <= Kind::arrival; }
};

struct Departure {
  Place place;
  std::int64_t amount = 0;
};

/// Amounts by the names of places.
using DeparturePlan = std::unordered_map<std::uint64_t, std::int64_t>;

[[nodiscard]] DeparturePlan plan_of(const std::vector<Departure>& departures);

/// Concrete time that is that of seed 0, but for some departures. It measures them against the bounds.
class DepartingTimeline : public Timeline {
 public:
  /// Gives the amount at a place. One that is not possible there is taken to be the nearest that is.
  using Decider = std::function<std::int64_t(const Place&)>;

  DepartingTimeline(const Bounds& bounds, Decider decide)
      : Timeline(Mode::concrete), bounds_(bounds), decide_(std::move(decide)), meter_(bounds) {}

  void start(Duration tick) override;
  Instant read() override { return {0, round_down(work(true), tick_)}; }
  Instant moment() override { return {0, work(true)}; }
  Instant arrival(Instant cause, const Window& window) override;
  void sleep_until(Instant wake) override;
  void spin_until(Instant wake, Duration longest) override;
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) override;
  std::size_t choose(std::size_t count, const Rule& rule) override;
  Reading take_reading() override;
  Reading last_reading() override { return {{0, now_}, now_, worked_at_read(), false}; }
  std::uint64_t random_seed() override;
  [[nodiscard]] Duration elapsed_after(const Cost& cost) const final { return now_ + cost.nominal; }

  // Of the last run.
  [[nodiscard]] const LagMeter& meter() const { return meter_; }
  [[nodiscard]] const std::vector<Departure>& departures() const { return departures_; }
  [[nodiscard]] std::uint64_t questions() const { return questions_; }
  [[nodiscard]] Schedule schedule(Host host) const;

 protected:
  [[nodiscard]] Duration tick() const { return tick_; }
  /// The contenders of the last tie, in their usual order.
  [[nodiscard]] const std::vector<std::size_t>& tied() const { return tied_; }

 private:
  std::int64_t depart(Place place);
  Duration work(bool may_pause);
  std::size_t pick(Place::Kind kind, std::size_t count, const Rule& rule);

  Bounds bounds_;
  Decider decide_;
  LagMeter meter_;
  std::vector<Departure> departures_;
  std::uint64_t questions_ = 0;
  std::unordered_map<std::uint64_t, std::uint64_t> times_asked_;  ///< By signature.
  Duration tick_{1};
  Duration now_{};
  Duration slack_used_{};  ///< Since the last sleep.
  std::vector<std::size_t> tied_;
};

/// Follows `plan`, which must outlive the result.
[[nodiscard]] DepartingTimeline::Decider by_plan(const DeparturePlan& plan);

/// Follows a schedule whose base is the usual run, and which must outlive the result. Throws an InputError if that
/// turns out to belong to another program.
[[nodiscard]] DepartingTimeline::Decider by_schedule(const Schedule& schedule);

}  // namespace tickwise
