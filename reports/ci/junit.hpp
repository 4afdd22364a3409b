#pragma once

#include <string>

#include "reports/text/test_text.hpp"

namespace tickwise {

/// JUnit XML: a test that failed has a `failure`, and one that is broken or unfinished an `error`.
[[nodiscard]] std::string junit_xml(const TestRun& run);

}  // namespace tickwise
