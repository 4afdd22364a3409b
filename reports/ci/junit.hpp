#pragma once

#include <string>

#include "reports/ci/ci_case.hpp"

namespace tickwise {

/// JUnit XML: a test that failed has a `failure`, and one with no verdict an `error`.
[[nodiscard]] std::string junit_xml(const CiCases& cases);

}  // namespace tickwise
