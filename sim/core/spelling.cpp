#include "sim/core/spelling.hpp"

#include <algorithm>
#include <array>

namespace tickwise {
namespace {

constexpr std::size_t longest_name = 100;

/// Edit distance, ignoring letter case, where swapping two neighbours is one edit.
std::size_t edits_between(std::string_view left, std::string_view right) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
  const auto same = [&](std::size_t i, std::size_t j) { return lower(left[i - 1]) == lower(right[j - 1]); };
  std::array<std::array<std::size_t, longest_name + 1>, 3> rows;  // The last three of the table.
  const auto table = [&](std::size_t i, std::size_t j) -> std::size_t& { return rows[i % rows.size()][j]; };
  for (std::size_t i = 0; i <= left.size(); ++i) {
    for (std::size_t j = 0; j <= right.size(); ++j) {
      if (i == 0 || j == 0) {
        table(i, j) = i + j;
        continue;
      }
      table(i, j) = std::min({table(i - 1, j) + 1, table(i, j - 1) + 1, table(i - 1, j - 1) + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        table(i, j) = std::min(table(i, j), table(i - 2, j - 2) + 1);
    }
  }
  return table(left.size(), right.size());
}

}  // namespace

Speller::Speller(std::string_view typed)
    : typed_(typed), fewest_edits_(std::max<std::size_t>(typed.size() / 3, 1) + 1) {}

void Speller::consider(std::string_view name) {
  const auto [shorter, longer] = std::minmax({typed_.size(), name.size()});
  if (longer > longest_name || longer - shorter >= fewest_edits_) return;
  const std::size_t edits = edits_between(typed_, name);
  if (edits >= fewest_edits_) return;
  fewest_edits_ = edits;
  closest_ = name;
}

std::string Speller::hint() const {
  return closest_.empty() ? std::string{} : "; did you mean \"" + std::string{closest_} + "\"?";
}

}  // namespace tickwise
