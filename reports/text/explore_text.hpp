#pragma once

#include <string>
#include <vector>

#include "oracle/compare/opinions.hpp"
#include "reports/text/search_phrases.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// The answer in a sentence, then each order with its witness, then the races that separate them.
void write_explore_text(TextOut& out, const Exploration& exploration, const std::vector<OtherOrders>& others,
                        const Subject& subject, const Style& style);

}  // namespace tickwise
