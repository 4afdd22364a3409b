#pragma once

#include <vector>

#include "sim/script/directives.hpp"

namespace tickwise {

/// Reads "click SELECTOR at 100ms", and sorts by time. Throws an InputError for anything else.
[[nodiscard]] std::vector<UserClick> read_clicks(const std::vector<InputDirective>& inputs);

}  // namespace tickwise
