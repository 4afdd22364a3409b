#pragma once

#include <string>
#include <vector>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/study.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// What a learner's score knows a puzzle by. It follows the program, whatever its name or place.
[[nodiscard]] std::string puzzle_id(const Puzzle& puzzle);

/// All that the step-through page shows, as JSON that is safe inside a script element. assets/model.js gives its shape.
void write_page_data(TextOut& out, const Puzzle& puzzle, const std::vector<Study>& studies);

}  // namespace tickwise
