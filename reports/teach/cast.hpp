#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/course/study.hpp"

namespace tickwise {

/// Whether sentences give line numbers. A scenario is asked as JavaScript, where those of its own file would mislead.
enum class LineNumbers : std::uint8_t { shown, hidden };

/// Who takes part in a traced run: its callbacks, promises and lines, and how each led to the next. They refer to each
/// other, and to the trace's events, by index. The run must outlive its cast.
struct Cast {
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  enum class Role : std::uint8_t {
    callback,
    caller,    ///< The runtime's own, which calls the program's function in `note.code`.
    link,      ///< Makes one promise wait for another, with which it was resolved.
    relay,     ///< Passes a result on to the next promise.
    skip,      ///< The same, for a `then` or `catch` that has no callback for this kind of result.
    combine,   ///< Tells `Promise.all` or the like of one of its promises.
    internal,  ///< Any other tick or microtask of the runtime's.
  };

  /// One wait for a promise or in a queue, and the call that ends it. An interval has one for each period.
  struct Job {
    JobNote note;
    Role role = Role::callback;
    bool is_queued = false;  ///< It is not called at once.
    bool is_the_programs = true;
    std::uint32_t ordinal = 0;  ///< From 1, among those that would have the same name. 0 if there is no other.
    std::optional<Duration> due;
    const Rule* rule = nullptr;  ///< Why it was next.
    std::string_view leads_to;   ///< The first line that it prints, or else that follows from it.

    std::size_t parent = none;   ///< The job that was running when it was queued.
    std::size_t caller = none;   ///< The job inside which it runs.
    std::size_t promise = none;  ///< The one that it waits for, or for a link the one that is to be followed.
    std::size_t result = none;   ///< The promise that it is to settle.

    std::size_t waited = none;  ///< The event at which it begins to wait for a pending promise.
    std::size_t queued = none;
    std::size_t left = none;  ///< The event that starts or cancels it.
    std::size_t finished = none;

    [[nodiscard]] bool is_hidden() const { return role > Role::caller; }
  };

  struct Promise {
    std::string_view api;  ///< What made it: "Promise", "then", or the name of an async function.
    Site site;
    bool is_of_call = false;  ///< Of one of the program's async functions.
    bool is_shown = false;    ///< The program has a hand in it.
    std::uint32_t ordinal = 0;
    std::size_t made = none;
    std::size_t settled = none;
    std::size_t settler = none;  ///< A job.
    std::size_t follows = none;  ///< The promise with which it was resolved.
    std::vector<std::size_t> waiters;
  };

  struct Line {
    std::string_view text;
    std::size_t event = 0;  ///< That begins it. One past the last if the trace stops before it.
    std::size_t job = none;
  };

  /// The lines that one event begins.
  struct Passage {
    std::size_t count = 0;
    std::size_t event = 0;
  };

  [[nodiscard]] const Trace& trace() const { return run->trace; }
  void for_each_line(const std::function<void(const Line&)>& visit) const;

  const TracedRun* run = nullptr;
  Family family = Family::node;
  std::string_view file;  ///< The program's name in its sites.
  LineNumbers line_numbers = LineNumbers::shown;

  std::deque<Job> jobs;
  std::deque<Promise> promises;
  std::vector<Passage> passages;  ///< They follow each other from the start of the output.
  std::size_t line_count = 0;     ///< In those.
  /// For each event the job that it is about, or else the one that is running.
  std::vector<std::size_t> job_at;
};

[[nodiscard]] Cast cast_of(const Study& study, std::size_t run, std::string_view file,
                           LineNumbers line_numbers = LineNumbers::shown);

/// One for each of the study's runs.
[[nodiscard]] std::vector<Cast> casts_of(const Study& study, std::string_view file,
                                         LineNumbers line_numbers = LineNumbers::shown);

/// The index in `Cast::promises` of a trace's promise.
[[nodiscard]] inline std::size_t promise_index(PromiseId id) { return id == 0 ? Cast::none : id - 1; }

}  // namespace tickwise
