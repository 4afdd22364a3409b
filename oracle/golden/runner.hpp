#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "oracle/golden/test_case.hpp"

namespace tickwise {

/// Runs tests on `jobs` threads, and gives their results in the order of `tests`. After an interrupt, the tests that
/// had not begun are left out. `on_progress` gets the number done so far, on the calling thread.
[[nodiscard]] std::vector<TestResult> run_tests(const std::vector<TestCase>& tests, const TestOptions& options,
                                                unsigned jobs, const std::function<void(std::size_t)>& on_progress);

}  // namespace tickwise
