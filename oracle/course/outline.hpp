#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// A link in the README of a folder of puzzles, and the second- and third-level headings above it.
struct OutlineEntry {
  std::string file;
  std::string level;
  std::string topic;
};

inline constexpr std::string_view outline_file = "README.md";

[[nodiscard]] std::vector<OutlineEntry> read_outline(std::string_view markdown);

}  // namespace tickwise
