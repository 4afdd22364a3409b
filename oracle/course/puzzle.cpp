#include "oracle/course/puzzle.hpp"

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "oracle/text/output_comments.hpp"
#include "oracle/text/words.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

using TextLines = std::span<const std::string_view>;

InputKind kind_of_source(const Source& source) {
  const ScriptInput* const script = script_input_of(source);
  if (script == nullptr) return InputKind::json;
  if (script->kind == ScriptKind::html) return InputKind::html;
  return script->kind == ScriptKind::module ? InputKind::mjs : InputKind::js;
}

/// The line of its file on which a source's text starts.
std::size_t first_line_of(const Source& source) {
  const ScriptInput* const script = script_input_of(source);
  return script == nullptr ? 1 : script->first_line;
}

std::string_view comment_words(std::string_view line) {
  if (line.starts_with("//")) line.remove_prefix(2);
  if (line.starts_with("<!--")) line.remove_prefix(4);
  return without_blanks(line.substr(0, line.find("-->")));
}

/// Reads the comments above the code, and returns how many lines they take. An indented line continues a description.
std::size_t read_heading_comments(TextLines lines, Puzzle& puzzle) {
  bool in_description = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = without_blanks(lines[index]);
    const std::string_view words = comment_words(line);
    const bool is_comment = line.starts_with("//") || line.starts_with("<!--");
    const std::string_view value = without_blanks(words.substr(words.find(':') + 1));
    if (in_description && (line.starts_with("//  ") || lines[index].starts_with("  "))) {
      puzzle.description.append(" ").append(words);
      continue;
    }
    in_description = is_comment && words.starts_with("description:");
    if (in_description) {
      puzzle.description = value;
    } else if (is_comment && words.starts_with("title:")) {
      puzzle.title = value;
    } else if (!line.empty() && !(is_comment && words.starts_with("tickwise:")) && line != "<!doctype html>") {
      return index;
    }
  }
  return lines.size();
}

/// The lines of a scenario from its first key that bears on the run, up to its answer.
TextLines scenario_body(TextLines lines) {
  const auto opens = [](std::string_view line, std::initializer_list<std::string_view> keys) {
    line = without_blanks(line);
    return line.starts_with('"') && is_one_of(line.substr(1, line.find('"', 1) - 1), keys);
  };
  const auto main = std::ranges::find_if(lines, [&](std::string_view line) { return opens(line, {"main"}); });
  if (main == lines.end()) return lines;
  const auto first = std::find_if(lines.begin(), main, [&](std::string_view line) {
    return opens(line, {"functions", "elements", "input", "entry"});
  });
  auto last = std::find_if(main, lines.end(), [&](std::string_view line) { return opens(line, {"expect"}); });
  if (last == lines.end() && without_blanks(lines.back()) == "}") --last;
  return {first, last};
}

Listing listing_of(InputKind kind, std::size_t first_line, TextLines lines) {
  while (!lines.empty() && without_blanks(lines.back()).empty()) lines = lines.first(lines.size() - 1);
  Listing listing{kind, static_cast<std::uint32_t>(first_line)};
  for (const std::string_view line : lines)
    listing.lines.emplace_back(line.substr(0, line.find_last_not_of("\r ") + 1));
  return listing;
}

}  // namespace

Puzzle make_puzzle(std::string name, std::shared_ptr<const Source> source) {
  Puzzle puzzle{std::move(name), source->settings().title, source->settings().description};
  const std::vector<std::string_view> lines = split_lines(source->text());
  const InputKind kind = kind_of_source(*source);
  const TextLines body =
      kind == InputKind::json ? scenario_body(lines) : TextLines{lines}.subspan(read_heading_comments(lines, puzzle));
  puzzle.listing =
      listing_of(kind, static_cast<std::size_t>(body.data() - lines.data()) + first_line_of(*source), body);
  if (puzzle.title.empty()) puzzle.title = std::filesystem::path{source->name()}.filename().string();
  puzzle.source = std::move(source);
  return puzzle;
}

Listing question_of(const Puzzle& puzzle, Host host) {
  if (puzzle.listing.kind != InputKind::json) {
    const std::string text = without_comments(puzzle.source->text());
    const std::vector<std::string_view> lines = split_lines(text);
    const std::uint32_t first = puzzle.listing.first_line;
    return listing_of(puzzle.listing.kind, first, TextLines{lines}.subspan(first - first_line_of(*puzzle.source)));
  }
  const Export exported = export_scenario(*puzzle.source, host);
  const std::string text = without_comments(exported.text);
  std::vector<std::string_view> lines = split_lines(text);
  std::erase_if(lines, [](std::string_view line) { return comment_words(line).starts_with("tickwise:"); });
  // Where the title was, blank lines are left.
  const auto is_spare = [](std::string_view line, std::string_view next) {
    return without_blanks(next).empty() && is_one_of(without_blanks(line), {"", "<script>"});
  };
  lines.erase(std::unique(lines.begin(), lines.end(), is_spare), lines.end());
  if (without_blanks(lines.front()).empty()) lines.erase(lines.begin());
  if (exported.form == Export::Form::page) return listing_of(InputKind::html, 1, lines);
  return listing_of(exported.form == Export::Form::module ? InputKind::mjs : InputKind::js, 1, lines);
}

}  // namespace tickwise
