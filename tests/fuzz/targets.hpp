#pragma once

#include <string_view>

namespace tickwise::testing {

/// Gives any bytes to one reader: scenario, golden, schedule, claim, lesson, selector, page or bindings.
/// A refusal is an answer. Any other exception, or a crash, is a fault.
void fuzz(std::string_view target, std::string_view bytes);

}  // namespace tickwise::testing
