#pragma once

#include <string>
#include <vector>

#include "oracle/course/generate.hpp"
#include "oracle/course/puzzle.hpp"
#include "reports/teach/explain_text.hpp"

namespace tickwise {

void write_story_json(TextOut& out, const Study& study, std::string_view file);
[[nodiscard]] std::string precedence_json(const Precedence& precedence, Host host);
[[nodiscard]] std::string rules_json();
[[nodiscard]] std::string puzzles_json(const std::vector<Puzzle>& puzzles);
[[nodiscard]] std::string generated_json(const std::vector<GeneratedPuzzle>& puzzles, const GenerateOptions& options);

}  // namespace tickwise
