#include "oracle/course/question.hpp"

#include <algorithm>
#include <map>

#include "oracle/text/claim_text.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/text_hash.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_quiz_lines = 50;
constexpr std::size_t letters = 26;

/// The lines that `typed` gives by their keys, which may be run together. None if any of its words is not a key.
LineList lines_by_key(std::string_view typed, const std::vector<Tile>& tiles) {
  LineList lines;
  const auto add = [&](std::string_view key) {
    const auto tile = std::ranges::find(tiles, key, &Tile::key);
    if (tile != tiles.end()) lines.add(tile->line);
    return tile != tiles.end();
  };
  const std::vector<std::string> words = lower_words(typed);
  for (const std::string& word : words) {
    if (add(word)) continue;
    if (words.size() > 1 || !std::ranges::all_of(word, [&](const char& key) { return add({&key, 1}); })) return {};
  }
  return lines;
}

/// Tiles in an order that depends only on their lines. Of more than two, it is not an answer unless most orders are.
void shuffle(std::vector<Tile>& tiles, const Study& study) {
  constexpr std::uint64_t most_tries = 8;
  const auto is_in_order = [&](const Witness& order) {
    std::vector<std::size_t> places;
    const std::vector<std::string_view> lines = split_lines(order.outcome.output);
    for (const Tile& tile : tiles) {
      const auto line = std::ranges::find(lines, tile.line);
      if (line != lines.end()) places.push_back(static_cast<std::size_t>(line - lines.begin()));
    }
    return places.size() > 2 && std::ranges::is_sorted(places);
  };
  std::uint64_t key = 0;
  for (const Tile& tile : tiles) key = mix(key + hash_of_text(tile.line));
  for (std::uint64_t tries = 0; tries < most_tries; ++tries) {
    std::ranges::sort(tiles, {}, [&](const Tile& tile) { return mix(hash_of_text(tile.line) + mix(key + tries)); });
    if (std::ranges::none_of(study.exploration.orders, is_in_order)) return;
  }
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
  tiles.reserve(lines.size());
  for (const auto& [line, times] : lines) tiles.push_back({"", std::string{line}, times});
  shuffle(tiles, study);
  for (std::size_t index = 0; index < tiles.size() && has_long && (by_letter || !has_number); ++index)
    tiles[index].key = by_letter ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1);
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
  if (!keyed.empty()) return {keyed, std::nullopt};
  LineList mixed;
  for (const std::string_view line : lines) {
    const auto tile = line.empty() ? tiles.end() : std::ranges::find(tiles, line, &Tile::key);
    mixed.add(tile == tiles.end() ? line : std::string_view{tile->line});
  }
  return {mixed, std::nullopt};
}

}  // namespace tickwise
