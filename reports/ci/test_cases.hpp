#pragma once

#include "reports/ci/ci_case.hpp"
#include "reports/text/test_text.hpp"

namespace tickwise {

[[nodiscard]] CiCases ci_cases(const TestRun& run);

}  // namespace tickwise
