#include "oracle/hunt/verdicts.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/trim.hpp>

namespace tickwise {
namespace {

TestFailure failure_of_command(const CommandRun& run) {
  if (run.journal.crash) return *run.journal.crash;
  constexpr int lines_to_show = 5;
  std::string output = boost::trim_right_copy(run.last_output, std::locale::classic());
  std::size_t start = output.size();
  for (int lines = 0; lines < lines_to_show && start != std::string::npos && start != 0; ++lines)
    start = output.rfind('\n', start - 1);
  output.erase(0, start == std::string::npos ? 0 : start + 1);
  return {fmt::format("it ended with status {}{}{}", *run.exit_code, output.empty() ? "" : ", after it printed:\n",
                      output)};
}

}  // namespace

bool is_timed_out_by_delays(const CommandRun& run, const TestName& test, const Journal& undelayed) {
  const std::optional<TestFailure>& failure = run.journal.tests.at(test).failure;
  if (!failure || !failure->is_timeout) return false;
  const auto usual = undelayed.tests.find(test);
  if (usual == undelayed.tests.end() || usual->second.failure) return false;
  // Computation is measured anew in each run.
  return run.journal.tests.at(test).duration <= usual->second.duration * 5 / 4 + std::chrono::milliseconds{50};
}

std::map<TestName, TestFailure> failures_in(const CommandRun& run, const Journal& undelayed) {
  std::map<TestName, TestFailure> failures;
  if (run.exit_code == 0) return failures;  // The runner may have tried a test again.
  for (const auto& [test, report] : run.journal.tests) {
    if (report.failure && !is_timed_out_by_delays(run, test, undelayed)) failures.emplace(test, *report.failure);
  }
  if (run.exit_code && !run.journal.has_failed_test()) failures.emplace(TestName{}, failure_of_command(run));
  return failures;
}

bool passes_in(const CommandRun& run, const TestName& test) {
  const auto report = run.journal.tests.find(test);
  return run.exit_code == 0 || (report != run.journal.tests.end() && !report->second.failure);
}

std::set<ScopeId> scopes_of(const CommandRun& run, const TestName& test) {
  const Journal& journal = run.journal;
  std::set<ScopeId> scopes;
  if (const auto report = journal.tests.find(test); report != journal.tests.end()) {
    scopes.insert(report->second.scope);
    for (std::size_t known = 0; std::exchange(known, scopes.size()) != scopes.size();) {
      for (const auto& [child, parent] : journal.parents) {
        if (scopes.contains(parent)) scopes.insert(child);
      }
    }
    return scopes;
  }
  for (const PlanEntry& entry : journal.measured) scopes.insert(entry.scope);
  for (const auto& [child, parent] : journal.parents) scopes.insert(child);
  return scopes;
}

}  // namespace tickwise
