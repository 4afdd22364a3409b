#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

// For outputs that may have millions of lines, too many to split.

namespace tickwise {

/// The part of `text` that holds its first `count` lines.
[[nodiscard]] inline std::string_view leading_lines(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count != 0 && size < text.size(); --count) size = std::min(text.find('\n', size), text.size() - 1) + 1;
  return text.substr(0, size);
}

/// Takes the first line off `text`, and gives it without its line end.
[[nodiscard]] inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// A last line needs no line end.
[[nodiscard]] inline std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n')) + (text.empty() || text.ends_with('\n') ? 0 : 1);
}

}  // namespace tickwise
