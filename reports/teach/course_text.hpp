#pragma once

#include <string>
#include <vector>

#include "oracle/course/generate.hpp"
#include "oracle/course/puzzle.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// A table of puzzles under the headings of their levels.
[[nodiscard]] std::string course_text(const std::vector<Puzzle>& puzzles, const Style& style);

/// Every rule of both loops, as the page docs/rules.md.
[[nodiscard]] std::string rules_markdown();

/// A lesson with each answer folded away, which `test`, `quiz` and `report` can read.
[[nodiscard]] std::string generated_lesson(const std::vector<GeneratedPuzzle>& puzzles, const GenerateOptions& options);

}  // namespace tickwise
