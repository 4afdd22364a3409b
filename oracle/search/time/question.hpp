#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "oracle/search/time/constraints.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {

/// What an unknown stands for. Its number is a multiple of `unknown_stride`, plus this.
enum class UnknownKind : std::uint8_t {
  read,
  credit,
  arrival,
  stand_in,  ///< For what a relaxed search knows only roughly. No loop sees one.
};
inline constexpr Unknown unknown_stride = Instant::read_stride;

constexpr UnknownKind kind_of(Unknown unknown) { return static_cast<UnknownKind>(unknown % unknown_stride); }

using Answer = std::int64_t;

/// One call that a loop makes to its timeline, as data. Each kind lists the fields that it sets.
struct Question {
  enum class Kind : std::uint8_t {
    // These have no answer. Those with a result make that unknown.
    read,          ///< result, work.
    moment,        ///< result, work.
    arrival,       ///< result, subject (the cause), window.
    reading,       ///< result, work. What comes back is an estimate of what it shows.
    last_reading,  ///< The same, of the last read.
    // These have one.
    sleep,    ///< result, work, subject (the wake-up), spin. 1 if the thread waits, 0 if that time has passed.
    reached,  ///< subject (the clock), contenders (the one due), rule (null for `later_of`). 1 or 0.
    first,    ///< contenders, ties, rule. An index.
    choice,   ///< count, rule. An index.
    observe,  ///< reading. What the program sees, in microseconds.
    random,   ///< A seed.
    hide,     ///< printed. 1 or 0.
    pause,    ///< 1 if the read or arrival that comes next takes the run's one pause, as part of its most cost.
  };

  Kind kind = Kind::read;
  Ties ties = Ties::first_listed;
  Printed printed = Printed::reading;
  Unknown result = 0;
  Cost work;
  Instant subject;
  std::optional<Duration> spin;  ///< The longest that it takes, if the sleep is a busy-wait.
  const Window* window = nullptr;
  const Reading* reading = nullptr;
  std::span<const Contender> contenders;
  const Rule* rule = nullptr;
  std::size_t count = 0;
  std::optional<Answer>
      plain_answer;  ///< The only answer within the bounds, where that is plain without the constraints.

  [[nodiscard]] bool has_answer() const { return kind >= Kind::sleep; }
};

/// Whether `earlier <= later` follows from reads never going back, which needs no constraints.
[[nodiscard]] bool plainly_ordered(Instant earlier, Instant later);
/// In a question of the kind `first`: the time that `leader` must not be after, to beat `other` outright.
[[nodiscard]] Instant time_to_beat(const Question& race, std::size_t leader, std::size_t other);
/// Its answer, if one contender plainly beats all others.
[[nodiscard]] std::optional<std::size_t> plain_first(const Question& race);

/// The answers of one run, which are enough to repeat it with symbolic time.
using Trail = std::vector<Answer>;

}  // namespace tickwise
