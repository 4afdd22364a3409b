#pragma once

#include <string>

#include "oracle/conform/conform.hpp"
#include "reports/text/search_phrases.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// The orders seen, with their counts, beside those predicted, and then the verdict.
void write_conformance_text(TextOut& out, const Conformance& result, const RuntimeInfo& runtime, const Subject& subject,
                            const Style& style);

}  // namespace tickwise
