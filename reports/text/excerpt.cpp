#include "reports/text/excerpt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/text/words.hpp"
#include "reports/text/layout.hpp"

namespace tickwise {

std::string caret_excerpt(const Site& site, std::string_view line) {
  constexpr std::uint32_t most_before = 60;
  constexpr std::size_t widest = 100;
  if (without_blanks(line).empty()) return {};
  std::string text{line.substr(0, line.find('\r'))};
  std::ranges::replace(text, '\t', ' ');
  // Columns count characters, from 1.
  const auto offset_of = [&](std::uint32_t column) {
    const auto is_there = [&](char byte) {
      return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80 && --column == 0;
    };
    return static_cast<std::size_t>(std::ranges::find_if(text, is_there) - text.begin());
  };
  const std::uint32_t column = std::max(site.column, 1U);
  const std::size_t start = offset_of(column - std::min(column - 1, most_before));
  const std::string number = std::to_string(site.line);
  return fmt::format("  {} | {}\n  {} | {}^\n", number, clip(printable(text.substr(start)), widest),
                     pad("", number.size()),
                     pad("", display_width(printable(text.substr(start, offset_of(column) - start)))));
}

}  // namespace tickwise
