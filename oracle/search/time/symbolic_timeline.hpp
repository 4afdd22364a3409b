#pragma once

#include "oracle/search/time/question.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {

/// A timeline whose instants are unknowns. It turns every call into a Question, and leaves the answer to a subclass.
/// Unknowns are numbered as they are made, so equal answers give equal instants.
class SymbolicTimeline : public Timeline {
 public:
  void start(Duration tick) final;
  Instant read() final { return read_as(Question::Kind::read); }
  Instant moment() final { return read_as(Question::Kind::moment); }
  Instant arrival(Instant cause, const Window& window) final;
  void sleep_until(Instant wake) final { wait_until(wake, std::nullopt); }
  void spin_until(Instant wake, Duration longest) final { wait_until(wake, longest); }
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) final;
  std::size_t choose(std::size_t count, const Rule& rule) final;
  Reading take_reading() final;
  Reading last_reading() final;
  Duration observe(const Reading& reading) final;
  bool hides(Printed kind) final;
  bool test_span(Instant later, Instant earlier, Duration holds_from, Duration fails_until, const Rule& rule) override;
  std::uint64_t random_seed() final;
  [[nodiscard]] std::optional<Duration> most_between(Unknown earlier, Unknown later) const override;
  [[nodiscard]] Duration elapsed_after(const Cost& /*work*/) const override { return {}; }

 protected:
  /// Loops leave out of their races what the slack plainly rules out, so a trail holds only for the bounds it was made
  /// with.
  explicit SymbolicTimeline(const Bounds& bounds, Mode mode = Mode::symbolic)
      : Timeline(mode), slack_(bounds.slack), pause_(bounds.slack ? bounds.pause : Duration::zero()) {}

  /// Whether this run may yet pause.
  [[nodiscard]] bool may_pause() const { return may_pause_; }

  /// What `last_reading` would give.
  [[nodiscard]] Instant last_read() const { return last_read_; }

  /// No unknown so far has a higher number, and every later one has.
  [[nodiscard]] Unknown last_unknown() const { return static_cast<Unknown>(tallies_.size()) * unknown_stride - 1; }

  void set_slack(std::optional<Duration> slack) { slack_ = slack; }

  void save(Checkpoint& checkpoint);

  virtual void begin_run(Duration tick) = 0;
  virtual Answer ask(const Question& question) = 0;

 private:
  /// All that had happened when an unknown was made.
  struct Tally {
    std::uint64_t sleeps = 0;
    Duration most_work{};
  };

  bool settle_reached(Instant now, Contender due, const Rule& rule) final { return ask_reached(now, due, &rule); }
  Instant settle_later(Instant left, Instant right) final { return ask_reached(left, {right}, nullptr) ? left : right; }

  bool ask_reached(Instant now, Contender due, const Rule* rule);
  /// Whether `due` must be later than `now`, going only by the last wake-up and the slack.
  [[nodiscard]] bool plainly_before(Instant now, Instant due) const;
  /// The pause, if it is taken here, or else no time.
  Duration offer_pause();
  Instant read_as(Question::Kind kind);
  void wait_until(Instant wake, std::optional<Duration> spin);
  Unknown next_unknown(UnknownKind kind);

  std::optional<Duration> slack_;
  Duration pause_;
  bool may_pause_ = false;
  Duration tick_{1};
  Instant last_read_;
  std::optional<Instant> woke_at_;  ///< When the last sleep ended, if the thread did sleep.
  Duration work_at_waking_{};
  std::vector<Tally> tallies_;  ///< One for each unknown.
};

}  // namespace tickwise
