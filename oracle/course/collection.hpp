#pragma once

#include <string>
#include <vector>

#include "oracle/course/puzzle.hpp"
#include "oracle/input/load.hpp"

namespace tickwise {

struct Lesson {
  std::string path;
  std::string title;
  std::string text;       ///< Markdown.
  bool is_index = false;  ///< It is the collection itself, or the README that leads to the others.
};

/// The puzzles that one path stands for.
struct Collection {
  std::string title;
  bool single = false;  ///< The path names one program.
  bool is_folder = false;
  std::vector<Lesson> lessons;
  std::vector<Puzzle> puzzles;
  std::vector<std::string> problems;  ///< Why each program that is left out could not be read.
};

/// Reads a program, a lesson or a folder; with no path, the catalogue. A folder's README may set the order.
/// Throws an InputError if there is no puzzle.
[[nodiscard]] Collection collect(const InputRequest& request);

/// Marks the pages that Tickwise writes, which are no puzzles, and are all that it overwrites unasked.
inline constexpr std::string_view written_page_mark = R"(<meta name="generator" content="Tickwise">)";

}  // namespace tickwise
