#pragma once

#include <vector>

#include "oracle/search/test_verdicts.hpp"
#include "reports/text/search_phrases.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// "skipped", or else the verdict.
[[nodiscard]] std::string_view verdict_word(const TestVerdict& test);

/// A line for each test, and under it why it fails or was left open.
void write_test_verdicts(TextOut& out, const std::vector<TestVerdict>& tests, const Subject& subject,
                         const Style& style);

}  // namespace tickwise
