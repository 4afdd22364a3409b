#pragma once

#include <string>

#include "reports/ci/ci_case.hpp"

namespace tickwise {

/// A GitHub Actions `::error` line for each finding that keeps a test from passing.
[[nodiscard]] std::string github_annotations(const CiCases& cases);

}  // namespace tickwise
