#pragma once

#include <string>

#include "reports/teach/cast.hpp"

// What a learner is told that callbacks and promises are called. Names that would be alike are numbered.

namespace tickwise {

/// "line 3" or "lib/queue.js:3". Empty if the place is unknown, or the cast hides line numbers.
[[nodiscard]] std::string place_name(const Cast& cast, const Site& site);

/// As in "the 2nd setTimeout callback (line 3)".
[[nodiscard]] std::string job_name(const Cast& cast, std::size_t job);

/// The same while it waits for a promise, when nobody knows yet whether its callback will be skipped.
[[nodiscard]] std::string waiter_name(const Cast& cast, std::size_t job);

/// What prints a line: its job, or the listener that the job has called.
[[nodiscard]] std::string printer_name(const Cast& cast, const Cast::Line& line);

/// The async function that a job resumes, as in "the 2nd load()".
[[nodiscard]] std::string call_name(const Cast& cast, const Cast::Job& job);

/// A word or two for the job's place on a call stack or in a queue.
[[nodiscard]] std::string job_label(const Cast::Job& job);

/// As in "the promise of load() (line 3)".
[[nodiscard]] std::string promise_name(const Cast& cast, std::size_t promise);

/// As in "load()", "new Promise" or "2nd then".
[[nodiscard]] std::string promise_label(const Cast::Promise& promise);

}  // namespace tickwise
