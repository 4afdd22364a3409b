#pragma once

#include <string>
#include <vector>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/study.hpp"

namespace tickwise {

/// All that the step-through page shows, as JSON that is safe inside a script element. assets/model.js gives its shape.
[[nodiscard]] std::string page_data(const Puzzle& puzzle, const std::vector<Study>& studies);

}  // namespace tickwise
