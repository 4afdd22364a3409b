#pragma once

#include <string>

#include "oracle/conform/conform.hpp"
#include "reports/text/search_phrases.hpp"

namespace tickwise {

/// The orders seen, with their counts, beside those predicted, and then the verdict.
[[nodiscard]] std::string conformance_text(const Conformance& result, const RuntimeInfo& runtime,
                                           const Subject& subject, const Style& style);

}  // namespace tickwise
