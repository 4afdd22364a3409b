#pragma once

#include "reports/ci/ci_case.hpp"
#include "reports/hunt/hunt_text.hpp"
#include "reports/text/text_out.hpp"

// A hunt as programs read it.

namespace tickwise {

void write_hunt_json(TextOut& out, const HuntReport& report);

[[nodiscard]] CiCases ci_cases(const HuntReport& report);

}  // namespace tickwise
