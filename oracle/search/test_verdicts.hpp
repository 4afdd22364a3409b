#pragma once

#include <optional>
#include <string>
#include <vector>

#include "oracle/search/blame.hpp"
#include "oracle/search/findings.hpp"
#include "sim/core/test_watch.hpp"

namespace tickwise {

/// Whether one test of a file passes. It is judged in its place, after all that the tests before it can leave behind.
struct TestVerdict {
  TestOutcome usual;                   ///< What the usual run makes of it.
  Verdict verdict = Verdict::unknown;  ///< It means nothing for a skipped test.
  Coverage coverage;                   ///< Of the search that left it open, if one did.
  std::optional<Witness> failure;      ///< A whole run in which it does not pass, if it usually does.
  std::optional<Cause> cause;          ///< For `sometimes`.

  [[nodiscard]] bool is_skipped() const { return usual.status == TestOutcome::Status::skipped; }
  /// What it fails with. Nothing if it passes, or if `failure` never reports it.
  [[nodiscard]] std::optional<std::string> error() const;
};

/// What one run shows of its tests: that they pass is `possible`, or `unknown`.
[[nodiscard]] std::vector<TestVerdict> open_verdicts(const std::vector<TestOutcome>& usual);

/// Settles what it can of `tests`. `options.tests` must be the watch of the simulation's limits, and is left changed.
/// `whole` is how far a search for any failure in the file got, and `failure` what that found.
void judge_tests(Simulation& simulation, std::vector<TestVerdict>& tests, const Coverage& whole,
                 const std::optional<Witness>& failure, const SearchOptions& options, const Budget& budget);

}  // namespace tickwise
