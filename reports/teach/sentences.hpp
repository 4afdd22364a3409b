#pragma once

#include <string>
#include <string_view>

#include "reports/teach/story.hpp"

// The wording of a story. `file` is the program that it is about.

namespace tickwise {

/// Virtual time to a tenth of a millisecond, as the page's clock shows it.
[[nodiscard]] std::string clock_phrase(Duration time);

/// "on node@26" or "in a browser".
[[nodiscard]] std::string host_phrase(Host host);

[[nodiscard]] std::string queued_sentence(const Story::Job& job, std::string_view file);

[[nodiscard]] std::string started_sentence(const Story::Job& job, bool has_caller, std::string_view file);

/// What queued a job that starts now, and where it waited. Empty for a script.
[[nodiscard]] std::string history_sentence(const Story& story, const Story::Job& job, Duration now,
                                           std::string_view file);

/// Node enters a phase, after those in which it had nothing to do.
[[nodiscard]] std::string phase_sentence(const std::vector<std::string>& passed, std::string_view entered);

[[nodiscard]] std::string busy_sentence(Duration until, bool first_write);

/// The line that a branch goes on to print, or else its callback.
[[nodiscard]] std::string branch_phrase(const Fork::Branch& branch, std::string_view file);
[[nodiscard]] std::string fork_sentence(const Fork& fork, std::string_view file);

/// Where a race looks settled by this run's clock, what the other run's shows. Else empty.
[[nodiscard]] std::string other_clock_sentence(const Fork& fork, Duration now);

[[nodiscard]] std::string ending_sentence(const TracedRun& run, Family family);

/// How many orders a study found, and how sure that is.
[[nodiscard]] std::string orders_sentence(const Study& study, std::string_view file);

/// Why two lines from one callback cannot swap.
inline constexpr std::string_view same_callback_reason =
    "One callback prints both lines. Its statements run in order, and nothing else runs until it returns.";

}  // namespace tickwise
