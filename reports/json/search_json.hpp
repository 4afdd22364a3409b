#pragma once

#include <vector>

#include "oracle/search/explore.hpp"
#include "reports/text/check_text.hpp"
#include "reports/text/test_text.hpp"
#include "reports/text/text_out.hpp"

// What `explore`, `check` and `test` print with `--format json`: one object on one line.

namespace tickwise {

void write_explore_json(TextOut& out, const Exploration& exploration, const std::vector<OtherOrders>& others,
                        const Subject& subject);

void write_check_json(TextOut& out, const CheckedClaim& checked, const Subject& subject);

void write_test_json(TextOut& out, const TestRun& run);

}  // namespace tickwise
