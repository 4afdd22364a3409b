#include "oracle/course/question.hpp"

#include <algorithm>
#include <set>

#include "oracle/input/claim_text.hpp"
#include "oracle/lesson/words.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_quiz_lines = 50;
constexpr std::size_t letters = 26;

/// The lines that `typed` gives by their keys, or none if any of its words is not a key.
std::vector<std::string> lines_by_key(std::string_view typed, const std::vector<Tile>& tiles) {
  std::vector<std::string> lines;
  for (const std::string& word : lower_words(typed)) {
    const auto tile = std::ranges::find(tiles, word, &Tile::key);
    if (tile == tiles.end()) return {};
    lines.push_back(tile->line);
  }
  return lines;
}

}  // namespace

bool suits_a_quiz(const Study& study) {
  const auto lines = static_cast<std::size_t>(std::ranges::count(study.runs.front().traced.outcome.output, '\n'));
  return !study.exploration.orders.empty() && lines != 0 && lines <= most_quiz_lines;
}

std::vector<Tile> tiles_of(const Study& study) {
  std::set<std::string_view> lines;
  for (const Witness& order : study.exploration.orders) {
    for (const std::string_view line : split_lines(order.outcome.output)) lines.insert(line);
  }
  // A key must not be taken for a line.
  const auto any_line = [&](auto test) { return std::ranges::any_of(lines, test); };
  const bool has_long = any_line([](std::string_view line) { return line.size() > 3; });
  const bool has_letter = any_line([](std::string_view line) { return line.size() == 1 && line > "9"; });
  const bool has_number =
      any_line([](std::string_view line) { return line.find_first_not_of("0123456789") == line.npos; });
  const bool by_letter = !has_letter && lines.size() <= letters;
  std::vector<Tile> tiles;
  for (const std::string_view line : lines) {
    std::string key =
        by_letter ? std::string(1, static_cast<char>('a' + tiles.size())) : std::to_string(tiles.size() + 1);
    tiles.push_back({has_long && (by_letter || !has_number) ? std::move(key) : "", std::string{line}});
  }
  return tiles;
}

PrintsExactly read_guess(std::string_view typed, const Study& study) {
  std::vector<std::string> lines = lines_by_key(typed, tiles_of(study));
  if (lines.empty()) lines = read_answer(typed, study.runs.front().traced.outcome.output);
  return {std::move(lines), std::nullopt};
}

}  // namespace tickwise
