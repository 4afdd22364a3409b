#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/course/puzzle.hpp"

namespace tickwise {

inline constexpr std::uint64_t highest_level = 4;

/// The built-in course, in order. A build with no JavaScript engine has only its scenarios.
[[nodiscard]] std::vector<Puzzle> catalogue();

/// Which puzzles of a course to keep. What is left empty keeps all.
struct Selection {
  std::string topic;
  std::uint64_t level = 0;  ///< From 1.
};

/// Throws an InputError if the topic is unknown or nothing is left.
[[nodiscard]] std::vector<Puzzle> select_puzzles(std::vector<Puzzle> puzzles, const Selection& selection);

/// The known topic that `typed` means in any letter case. Throws an InputError that lists them if there is none.
[[nodiscard]] std::string_view topic_named(std::string_view typed, const std::vector<std::string_view>& known);

}  // namespace tickwise
