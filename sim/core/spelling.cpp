#include "sim/core/spelling.hpp"

#include <algorithm>
#include <locale>
#include <vector>

namespace tickwise {
namespace {

/// Edit distance, ignoring letter case, where swapping two neighbours is one edit.
std::size_t edits_between(std::string_view left, std::string_view right) {
  const auto lower = [](char letter) { return std::tolower(letter, std::locale::classic()); };
  const auto same = [&](std::size_t i, std::size_t j) { return lower(left[i - 1]) == lower(right[j - 1]); };
  std::vector<std::vector<std::size_t>> table(left.size() + 1, std::vector<std::size_t>(right.size() + 1));
  for (std::size_t i = 0; i <= left.size(); ++i) {
    for (std::size_t j = 0; j <= right.size(); ++j) {
      if (i == 0 || j == 0) {
        table[i][j] = i + j;
        continue;
      }
      table[i][j] = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
    }
  }
  return table[left.size()][right.size()];
}

}  // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known) {
  constexpr std::size_t longest_name = 100;
  if (typed.size() > longest_name) return {};
  std::string_view closest;
  std::size_t fewest = std::max<std::size_t>(typed.size() / 3, 1) + 1;
  for (const std::string_view name : known) {
    if (name.size() > longest_name) continue;
    const std::size_t edits = edits_between(typed, name);
    if (edits < fewest) {
      fewest = edits;
      closest = name;
    }
  }
  return closest.empty() ? std::string{} : "; did you mean \"" + std::string{closest} + "\"?";
}

}  // namespace tickwise
