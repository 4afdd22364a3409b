#pragma once

#include <string>
#include <vector>

#include "oracle/search/explore.hpp"
#include "reports/text/check_text.hpp"
#include "reports/text/test_text.hpp"

// What `explore`, `check` and `test` print with `--format json`: one object on one line.

namespace tickwise {

[[nodiscard]] std::string explore_json(const Exploration& exploration, const std::vector<OtherOrders>& others,
                                       const Subject& subject);

[[nodiscard]] std::string check_json(const CheckedClaim& checked, const Subject& subject);

[[nodiscard]] std::string test_json(const TestRun& run);

}  // namespace tickwise
