#pragma once

#include <string>

#include "reports/text/test_text.hpp"

namespace tickwise {

/// A GitHub Actions `::error` line for each finding that keeps a test from passing.
[[nodiscard]] std::string github_annotations(const TestRun& run);

}  // namespace tickwise
