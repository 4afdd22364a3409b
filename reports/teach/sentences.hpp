#pragma once

#include <string>
#include <string_view>

#include "reports/teach/cast.hpp"
#include "reports/teach/forks.hpp"

// The wording of a story. `file` is the program that it is about.

namespace tickwise {

/// Virtual time to a tenth of a millisecond, as the page's clock shows it.
[[nodiscard]] std::string clock_phrase(Duration time);

/// "on node@26" or "in a browser".
[[nodiscard]] std::string host_phrase(Host host);

[[nodiscard]] std::string queued_sentence(const Cast& cast, std::size_t job);

[[nodiscard]] std::string started_sentence(const Cast& cast, std::size_t job);

/// What queued a job that starts now, and where it waited. Empty for a script.
[[nodiscard]] std::string history_sentence(const Cast& cast, std::size_t job);

/// For an event that writes to the console. `line` is 0 if the program's own file has no part in it.
[[nodiscard]] std::string printed_sentence(const Trace::Event& event, std::uint32_t line);

/// Why the loop sleeps at an event, though a timer is due.
[[nodiscard]] std::string held_timer_sentence(const Cast& cast, std::size_t event);

/// Node enters a phase, after those in which it had nothing to do.
[[nodiscard]] std::string phase_sentence(const std::vector<std::string>& passed, std::string_view entered);

[[nodiscard]] std::string busy_sentence(Duration until, bool first_write);

[[nodiscard]] std::string fork_sentence(const Fork& fork);

/// Whether more may be possible, and where a race looks settled by this run's clock, what another run's shows.
[[nodiscard]] std::string fork_remarks(const Fork& fork, Duration now);

[[nodiscard]] std::string ending_sentence(const TracedRun& run, Family family);

/// How many orders a study found, and how sure that is.
[[nodiscard]] std::string orders_sentence(const Study& study, std::string_view file);

}  // namespace tickwise
