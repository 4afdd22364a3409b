#include "oracle/course/question.hpp"

#include <algorithm>
#include <map>

#include "oracle/text/claim_text.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_quiz_lines = 50;
constexpr std::size_t letters = 26;

/// The lines that `typed` gives by their keys, or none if any of its words is not a key.
LineList lines_by_key(std::string_view typed, const std::vector<Tile>& tiles) {
  LineList lines;
  for (const std::string& word : lower_words(typed)) {
    const auto tile = std::ranges::find(tiles, word, &Tile::key);
    if (tile == tiles.end()) return {};
    lines.add(tile->line);
  }
  return lines;
}

/// The text of each `console.log('text')`, so that a line which is never printed is on offer too.
std::vector<std::string_view> logged_literals(const Listing& question) {
  constexpr std::string_view call = "console.log(";
  std::vector<std::string_view> literals;
  for (std::string_view line : question.lines) {
    for (std::size_t at = 0; (at = line.find(call)) != std::string_view::npos;) {
      if (has_part(line.substr(0, at), "//")) break;
      line.remove_prefix(at + call.size());
      if (!line.starts_with('\'') && !line.starts_with('"')) continue;
      const std::size_t close = line.find(line.front(), 1);
      if (close == std::string_view::npos || !line.substr(close + 1).starts_with(')')) continue;
      if (!has_part(line.substr(0, close), "\\")) literals.push_back(line.substr(1, close - 1));
    }
  }
  return literals;
}

/// Each line with the most times that any order prints it.
std::map<std::string_view, std::size_t> lines_on_offer(const Listing& question, const Study& study) {
  std::map<std::string_view, std::size_t> most;
  for (const std::string_view literal : logged_literals(question)) most[literal] = 1;
  for (const Witness& order : study.exploration.orders) {
    std::map<std::string_view, std::size_t> times;
    for (const std::string_view line : LinesOf{order.outcome.output}) most[line] = std::max(most[line], ++times[line]);
  }
  return most;
}

}  // namespace

bool suits_a_quiz(const Study& study) {
  const auto lines = static_cast<std::size_t>(std::ranges::count(study.runs.front().traced.outcome.output, '\n'));
  // A line with a time or a random number in it cannot be guessed, and shows as a new line in each order.
  return !study.exploration.orders.empty() && lines != 0 && lines <= most_quiz_lines &&
         lines_on_offer({}, study).size() <= (study.exploration.coverage.observation ? 2 * lines : most_quiz_lines);
}

std::vector<Tile> tiles_of(const Listing& question, const Study& study) {
  const std::map<std::string_view, std::size_t> lines = lines_on_offer(question, study);
  // A key must not be taken for a line.
  const auto any_line = [&](auto test) {
    return std::ranges::any_of(lines, [&](const auto& entry) { return test(entry.first); });
  };
  const bool has_long = any_line([](std::string_view line) { return line.size() > 3; });
  const bool has_letter = any_line([](std::string_view line) { return line.size() == 1 && line > "9"; });
  const bool has_number =
      any_line([](std::string_view line) { return line.find_first_not_of("0123456789") == std::string_view::npos; });
  const bool by_letter = !has_letter && lines.size() <= letters;
  std::vector<Tile> tiles;
  for (const auto& [line, times] : lines) {
    std::string key =
        by_letter ? std::string(1, static_cast<char>('a' + tiles.size())) : std::to_string(tiles.size() + 1);
    tiles.push_back({has_long && (by_letter || !has_number) ? std::move(key) : "", std::string{line}, times});
  }
  return tiles;
}

PrintsExactly read_guess(std::string_view typed, const std::vector<Tile>& tiles) {
  std::string offered;
  for (const Tile& tile : tiles) {
    for (std::size_t time = 0; time < tile.times; ++time) offered += tile.line + '\n';
  }
  const LineList lines = read_answer(typed, offered);
  const auto is_offered = [&](std::string_view line) {
    return std::ranges::find(tiles, line, &Tile::line) != tiles.end();
  };
  if (std::ranges::all_of(lines, is_offered)) return {lines, std::nullopt};
  const LineList keyed = lines_by_key(typed, tiles);
  return {keyed.empty() ? lines : keyed, std::nullopt};
}

}  // namespace tickwise
