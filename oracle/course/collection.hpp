#pragma once

#include <string>
#include <vector>

#include "oracle/course/puzzle.hpp"
#include "oracle/input/load.hpp"

namespace tickwise {

/// The puzzles that one path stands for.
struct Collection {
  std::string title;
  std::string lesson;   ///< The Markdown that they come from, if the path is a lesson.
  bool single = false;  ///< The path names one program.
  std::vector<Puzzle> puzzles;
  std::vector<std::string> problems;  ///< Why each program that is left out could not be read.
};

/// Reads a program, a lesson or a folder; with no path, the catalogue. A folder's README may set the order.
/// Throws an InputError if there is no puzzle.
[[nodiscard]] Collection collect(const InputRequest& request);

/// Marks the pages that Tickwise writes, which are no puzzles, and are all that it overwrites unasked.
inline constexpr std::string_view written_page_mark = R"(<meta name="generator" content="Tickwise">)";

}  // namespace tickwise
