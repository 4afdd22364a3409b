#pragma once

#include <map>
#include <optional>

#include "oracle/hunt/user_command.hpp"

// What a run says of each test.

namespace tickwise {

/// Whether a test of the run ran out of time, and took no longer than its delays and what it took in `undelayed`. One
/// that deadlocks takes longer.
[[nodiscard]] bool is_timed_out_by_delays(const CommandRun& run, const TestName& test, const Journal& undelayed);

/// The tests that failed, other than in that way. If the command failed and no test did, that has a name with no title.
[[nodiscard]] std::map<TestName, TestFailure> failures_in(const CommandRun& run, const Journal& undelayed);

/// Whether the run got as far as the test, and that did not fail.
[[nodiscard]] bool passes_in(const CommandRun& run, const TestName& test);

/// Whether it had to be stopped, though no test had failed.
[[nodiscard]] inline bool hangs(const CommandRun& run) { return !run.exit_code && !run.journal.has_failed_test(); }

/// The scope that ran a test, and those that it started. For the command as a whole, all scopes.
[[nodiscard]] std::set<ScopeId> scopes_of(const CommandRun& run, const TestName& test);

}  // namespace tickwise
