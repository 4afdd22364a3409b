#pragma once

#include <string>
#include <vector>

#include "oracle/golden/test_case.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// A run of `tickwise test`.
struct TestRun {
  InputRequest input;  ///< For the commands that reproduce a failure.
  std::vector<TestResult> results;
  std::size_t not_run = 0;  ///< After an interrupt.

  [[nodiscard]] std::size_t count(TestStatus status) const;

  /// The tests that are blocks of lessons.
  struct Blocks {
    std::size_t found = 0;
    std::size_t with_key = 0;
    std::size_t checked = 0;
  };
  [[nodiscard]] Blocks blocks() const;
};

/// A finding's message and, after it, its diff, its races and the command that reproduces it.
[[nodiscard]] std::string finding_text(const Finding& finding, const TestResult& result, const TestRun& run,
                                       const Style& style);

/// Each test that did not simply pass, or with `verbose` every test, and then a line of totals.
[[nodiscard]] std::string test_text(const TestRun& run, bool verbose, const Style& style);

}  // namespace tickwise
