#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/study.hpp"
#include "oracle/search/check.hpp"

namespace tickwise {

/// A line that a learner can place, and the short key that stands for it.
struct Tile {
  std::string key;  ///< Empty where every line is short enough to type.
  std::string line;
  std::size_t times = 1;  ///< The most that any order prints it.
};

/// Whether a run ends, and prints few enough lines to be put in order.
[[nodiscard]] bool suits_a_quiz(const Study& study);

/// Each line that any order prints or that the question seems to, shuffled so that their places give nothing away.
[[nodiscard]] std::vector<Tile> tiles_of(const Listing& question, const Study& study);

/// Reads a guess that is made of keys, or of lines as `--answer` takes them. Any exit code goes with it.
[[nodiscard]] PrintsExactly read_guess(std::string_view typed, const std::vector<Tile>& tiles);

}  // namespace tickwise
