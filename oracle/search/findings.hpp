#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "oracle/search/schedule.hpp"
#include "sim/core/outcome.hpp"
#include "sim/core/rule.hpp"
#include "sim/core/seeded_timeline.hpp"

namespace tickwise {

enum class Verdict : std::uint8_t { always, sometimes, never, possible, unknown };

[[nodiscard]] std::string_view to_string(Verdict verdict);

/// How a run uses `Bounds::pause`.
struct Pause {
  std::chrono::milliseconds length{0};  ///< On top of the slack or the latency.
  bool of_request = false;              ///< Something outside the thread is late, and the thread itself does not pause.
  bool is_least = false;                ///< No shorter one gives a run that the search was after.
};

/// An order, and how to get it. Without `SearchOptions::details`, or with no time left for them, only the outcome and
/// perhaps a seed are set.
struct Witness {
  Outcome outcome;
  Schedule schedule;                 ///< Confirmed by replay.
  std::optional<Seed> seed;          ///< The least small seed that gives this order under the same bounds.
  std::chrono::milliseconds lag{0};  ///< The least stall that the order needs.
  std::optional<Pause> pause;

  [[nodiscard]] bool has_schedule() const { return !schedule.host.name.empty(); }
};

/// How far a search got.
struct Coverage {
  enum class Gap : std::uint8_t {
    none,         ///< Every legal run is accounted for.
    time_limit,   ///< `SearchOptions::time_limit`.
    order_limit,  ///< `SearchOptions::max_orders`.
    run_limit,    ///< A run ended with `End::limit`; see `limit`.
    interrupted,
    observation,  ///< The program saw a number that could have been any of very many; see `observation`.
    witnessed,    ///< One witness was all that was asked for.
  };

  Gap gap = Gap::none;
  std::string limit;
  std::optional<Observation> observation;
  std::uint64_t runs = 0;  ///< Runs made by the search that decides the answer.
  Omissions omissions;     ///< Of all those runs.
  std::string repeats;     ///< What kept a run going until the time limit, as in an Outcome, if one run took that long.

  [[nodiscard]] bool complete() const { return gap == Gap::none; }

  void stop_at(std::string passed_limit) {
    gap = Gap::run_limit;
    limit = std::move(passed_limit);
  }
};

/// The limit of a verdict that depends on what a starved run would go on to do.
inline constexpr std::string_view starved_limit =
    "a run starved, with a queue that had not emptied at the limit of callbacks; if it does end, raise --max-callbacks";

/// The limit of a verdict on an exit that `--until` has cut off.
inline constexpr std::string_view until_limit =
    "a run had not exited when --until cut it off; raise that, or leave out --exit-code to ask only about the time "
    "before";

/// The limit of a search in which a run came back to an earlier state, with nothing pending that would end that.
/// `repeats` is as in an Outcome.
[[nodiscard]] inline std::string endless_limit(const std::string& repeats) {
  return "a run of the program may never end" + (repeats.empty() ? "" : ", as " + repeats) + "; end it with --until";
}

/// How much stall it takes for something to happen that cannot happen within the bounds.
struct Margin {
  enum class Kind : std::uint8_t {
    guaranteed,  ///< No stall is enough.
    exact,       ///< It takes a stall of `stall` or more.
    at_least,    ///< No stall shorter than `stall` is enough; the search for longer ones was cut short.
  };

  Kind kind = Kind::guaranteed;
  std::chrono::milliseconds stall{0};
  std::optional<Witness> witness;  ///< A run in which it does happen, if one was found.
};

/// A callback in the program's own terms.
struct JobNote {
  std::string api;  ///< What queued it, as in "setTimeout".
  Queue queue = Queue::script;
  Site site;                  ///< Where it was queued.
  CodeRef code;               ///< The callback itself.
  std::string first_line;     ///< The first line that it prints, if any.
  std::string package;        ///< The one that made the call for the user's code at `site`, if any.
  Site via;                   ///< Where in a package it was queued, if it was.
  Site caller;                ///< The line that called the function at `site`, where that is told.
  std::uint32_t ordinal = 0;  ///< Which of several such calls at that line it is, from 1, where that is told.

  bool operator==(const JobNote&) const = default;
};

/// A point at which two runs part: one goes on with `left`, the other with `right`. An empty side ends instead.
struct Race {
  std::optional<JobNote> left;
  std::optional<JobNote> right;
  const Rule* rule = nullptr;   ///< What leaves it open. Null if the runs part over a number that the program saw.
  std::size_t after_lines = 0;  ///< How many lines both runs had printed.
  /// The sides are one callback, with the line that each run prints next, and part over what its I/O found.
  bool within_callback = false;
};

}  // namespace tickwise
