#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "sim/core/checkpoint.hpp"
#include "sim/core/fingerprint.hpp"
#include "sim/core/job.hpp"
#include "sim/core/rule.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// One side of a race: when it happens, and the job that it is about (0 for the loop's own events).
struct Contender {
  Instant at;
  JobId job = 0;
};

/// Who wins when two contenders have the same time.
enum class Ties : std::uint8_t {
  first_listed,
  open,  ///< Either, since they are told apart by less than the clock shows. Seed 0 takes the first listed.
};

/// A look that the program takes at the clock. It is no observation until the program needs the number.
struct Reading {
  Instant at;
  Duration shown{};    ///< The number, on a concrete timeline. In a search it is only an estimate.
  Duration worked{};   ///< `Timeline::worked` at that instant.
  bool is_new = true;  ///< False if it only stands for the loop's last read.
};

/// What a search may ignore for as long as no run shows that it matters. It then starts over.
enum class Detail : std::uint8_t {
  readings,         ///< When the readings were taken that the program keeps from one callback to the next.
  printed_numbers,  ///< The readings and random numbers in the output, where a claim may take any text.
  ids,              ///< The numbers of a page's timers and idle callbacks.
  values,           ///< The values of readings and random numbers, which a search can only sample.
  count,
};

/// Where a number that the program prints has come from.
enum class Printed : std::uint8_t { reading, random };

/// Stands in the output for a number that a search has not settled. No UTF-8 has this byte.
inline constexpr char unsettled_text = '\xFF';

/// The virtual clock and the only source of nondeterminism. Equal answers give equal runs.
///
/// A loop asks the same questions in the same way whether a seed, a schedule or a search answers them. It never looks
/// inside an Instant. Any call may throw to abandon the run, so callers must be ready to be reset at any point.
class Timeline {
 public:
  virtual ~Timeline() = default;

  /// Begins a run at time 0. The loop's clock counts in whole `tick`s: 1 ms for Node, 1 us for a browser.
  virtual void start(Duration tick) = 0;

  /// Charges work done on the thread. It shows at the next clock read.
  void spend(const Cost& cost) { unread_ += cost; }

  /// The nominal cost of all work charged so far. It is the same on every timeline. Only differences mean anything.
  [[nodiscard]] Duration worked() const { return worked_ + unread_.nominal; }

  /// The work charged since the last read.
  [[nodiscard]] const Cost& unread() const { return unread_; }

  /// Reads the loop's clock: a whole number of ticks, no earlier than the last read.
  [[nodiscard]] virtual Instant read() = 0;

  /// A clock read that keeps any fraction of a tick, for the cause of an `arrival` and for `Ties::open` races.
  [[nodiscard]] virtual Instant moment() { return read(); }

  /// The time of something that happens outside the thread, within `window` of `cause`.
  /// If a tick is over 1 us, use the result only in `Ties::open` races, `later_of` and the two waits.
  [[nodiscard]] virtual Instant arrival(Instant cause, const Window& window) = 0;

  /// Blocks the thread until `wake`, unless that has passed. A sleep renews the slack.
  virtual void sleep_until(Instant wake) = 0;
  /// The same by a busy-wait that is to take at most `longest`. That is work, and so does not renew the slack.
  virtual void spin_until(Instant wake, Duration /*longest*/) { sleep_until(wake); }

  /// Whether `due <= now`. `rule` and `job` explain the race, if it is one.
  [[nodiscard]] bool reached(Instant now, Instant due, const Rule& rule, JobId job = 0) {
    return now.origin == due.origin ? due.offset <= now.offset : settle_reached(now, {due, job}, rule);
  }

  /// The same for a timer that the loop would otherwise wait for. A hurried timeline takes it to be due. So before the
  /// loop runs that timer, it must `note_rival` if anything else could have run during the wait.
  [[nodiscard]] bool reached_or_hurried(Instant now, Instant due, const Rule& rule, JobId job) {
    return now.origin == due.origin ? due.offset <= now.offset : hurried() || settle_reached(now, {due, job}, rule);
  }
  [[nodiscard]] bool hurried() const { return mode_ == Mode::hurried; }
  /// A refereed timeline has concrete times. A loop must `note_rival` wherever other times could give another order.
  [[nodiscard]] bool refereed() const { return mode_ == Mode::refereed; }
  virtual void note_rival() {}  ///< Any other timeline ignores it.

  /// The index of the earliest of one or more contenders. It decides nothing about the order of the others.
  [[nodiscard]] virtual std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) = 0;

  [[nodiscard]] Instant later_of(Instant left, Instant right) {
    if (left.origin != right.origin) return settle_later(left, right);
    return left.offset < right.offset ? right : left;
  }

  /// The most that one clock read can be after an earlier one, by their origins, if that is plain without a search.
  [[nodiscard]] virtual std::optional<Duration> most_between(std::uint32_t /*earlier*/, std::uint32_t /*later*/) const {
    return Duration::zero();
  }

  /// Picks one of `count` legal outcomes that have nothing to do with time. Outcome 0 is the usual one.
  [[nodiscard]] virtual std::size_t choose(std::size_t count, const Rule& rule) = 0;

  /// Reads the clock for the program.
  [[nodiscard]] virtual Reading take_reading() = 0;

  /// The last read, for the program to keep. That asks nothing, and so changes no seed or schedule.
  [[nodiscard]] virtual Reading last_reading() = 0;

  /// The time since the start that a reading shows. Observe readings in their order. A search can try only some values.
  [[nodiscard]] virtual Duration observe(const Reading& reading) { return reading.shown; }

  /// A seed for the program's random numbers. A search can try only some values.
  [[nodiscard]] virtual std::uint64_t random_seed() = 0;

  /// Whether such numbers are to be printed as `unsettled_text`, and not observed. Ask once in a run for each kind.
  [[nodiscard]] virtual bool hides(Printed /*kind*/) { return false; }

  [[nodiscard]] virtual bool ignores(Detail /*detail*/) const { return false; }

  /// Whether the numbers that a program acts on are left open. Its runs are then all that can happen, and maybe more.
  [[nodiscard]] virtual bool approximates() const { return false; }
  /// For such a timeline: a test that can hold if `later` is `holds_from` or more after `earlier`, and can fail if it
  /// is `fails_until` or less after that.
  [[nodiscard]] virtual bool test_span(Instant later, Instant earlier, Duration holds_from, Duration fails_until,
                                       const Rule& rule);

  /// For a loop without time. What its runs show then holds only within these.
  [[nodiscard]] virtual Bounds bounds() { return Bounds::any(); }

  /// Abandons a search that ignores the detail.
  virtual void need(Detail /*detail*/) {}

  /// Lets a search stop here if another path has already covered this state, and forget the instants not in it.
  /// `place` tells one call site from another; local variables that are still needed must be part of `state`.
  void merge_point(std::uint32_t place, const Fingerprinted& state) {
    if (symbolic()) merge(place, state);
  }

  /// Whether an answer holds for the rest of the run, and reads are known to be in order. A relaxed search may loosen
  /// both at any merge point, so it must be asked everything.
  [[nodiscard]] virtual bool keeps_answers() const { return true; }

  /// Whether instants may have origins other than 0.
  [[nodiscard]] bool symbolic() const { return mode_ >= Mode::symbolic; }

  /// The present time, for reports only. It is not a clock read, and in a search it is only an estimate.
  [[nodiscard]] Duration elapsed() const { return elapsed_after(unread_); }
  /// The same, if `work` were all that had been charged since the last read. No later time is less.
  [[nodiscard]] virtual Duration elapsed_after(const Cost& work) const = 0;

  /// The time of an instant, for reports only.
  [[nodiscard]] virtual Duration time_of(Instant instant) const { return instant.offset; }

 protected:
  enum class Mode : std::uint8_t { concrete, refereed, symbolic, hurried };

  explicit Timeline(Mode mode) : mode_(mode) {}

  /// `worked` at the last read.
  [[nodiscard]] Duration worked_at_read() const { return worked_; }

  void save_work(Checkpoint& checkpoint) { checkpoint.keep_each(unread_, worked_); }

  Cost take_unread() {
    worked_ += unread_.nominal;
    return std::exchange(unread_, {});
  }

 private:
  // Only a symbolic timeline is asked these.
  virtual bool settle_reached(Instant now, Contender due, const Rule& rule);
  virtual Instant settle_later(Instant left, Instant right);
  virtual void merge(std::uint32_t place, const Fingerprinted& state);

  Cost unread_;
  Duration worked_{};
  Mode mode_;
};

}  // namespace tickwise
