#pragma once

#include <string>

#include "oracle/golden/test_case.hpp"

namespace tickwise {

/// Holds a scenario, script or page against its `expect` and its golden file, or brings that file up to date.
[[nodiscard]] TestCase program_test(const std::string& path);

/// A golden whose program is gone: it fails, and `--update` removes it.
[[nodiscard]] TestCase orphan_test(const std::string& path);

}  // namespace tickwise
