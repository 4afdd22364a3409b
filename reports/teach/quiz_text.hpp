#pragma once

#include <cstddef>
#include <string>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/question.hpp"
#include "reports/teach/cast.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

[[nodiscard]] LineNumbers line_numbers_in_quiz(const Puzzle& puzzle);

/// "What does this print on node@26?", with a word on the kind of file where that matters.
[[nodiscard]] std::string question_sentence(const Listing& question, Host host);

/// The program with its line numbers, and the lines to put in order.
[[nodiscard]] std::string question_text(const Listing& question, Host host, const std::vector<Tile>& tiles,
                                        const Style& style);

/// Whether a guess is legal; if not, its first mistake and the reason.
[[nodiscard]] std::string guess_text(const PrintsExactly& guess, const Judgement& judgement, const Puzzle& puzzle,
                                     const Study& study, const Style& style);

/// The legal orders, and what the puzzle teaches. An order that the learner has just given is not repeated.
[[nodiscard]] std::string solution_text(const Puzzle& puzzle, const Study& study, bool guessed, const Style& style);

struct Score {
  std::size_t right = 0;
  std::size_t answered = 0;
};

[[nodiscard]] std::string score_text(const Score& score, const Style& style);

}  // namespace tickwise
