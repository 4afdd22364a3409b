#include "oracle/text/output_comments.hpp"

#include <vector>

#include "oracle/text/words.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {
namespace {

using Lines = std::vector<std::string_view>;

struct OutputComment {
  std::size_t line = 0;    ///< From 0.
  std::size_t column = 0;  ///< From 0.
  std::size_t end = 0;     ///< One past its last line.
  bool possible = false;
  bool alone = false;  ///< No code stands before it on its line.
  std::vector<std::string> output;
};

/// What follows the label of a comment such as "Output: a" or "Expected output", or nothing for any other comment.
std::optional<std::string_view> after_label(std::string_view comment) {
  const std::size_t colon = comment.find(':');
  const std::vector<std::string> words = lower_words(comment.substr(0, colon));
  const auto is_filler = [](const std::string& word) {
    return is_one_of(word,
                     {"output", "outputs", "expected", "possible", "console", "final", "the", "is", "will", "be"});
  };
  if (!has_any(words, {"output", "outputs"}) || !std::ranges::all_of(words, is_filler)) return std::nullopt;
  if (has_part(comment.substr(0, colon), "?")) return std::nullopt;
  return colon == std::string_view::npos ? std::string_view{} : without_blanks(comment.substr(colon + 1));
}

bool starts_explanation(std::string_view comment) {
  const std::size_t colon = comment.find(':');
  const std::vector<std::string> words = lower_words(comment.substr(0, colon));
  return colon != std::string_view::npos && words.size() == 1 && has_any(words, {"explanation", "why", "reason"});
}

std::string_view without_margin(std::string_view line, std::string_view margin) {
  line = without_blanks(line);
  if (line.starts_with(margin)) line.remove_prefix(margin.size());
  return without_blanks(line);
}

/// The lines of a run of `//` comments, or of one `/* */` comment, without their marks.
Lines comment_at(const Lines& lines, std::size_t line, std::size_t column) {
  Lines parts{lines[line].substr(column + 2)};
  if (lines[line][column + 1] == '/') {
    const bool alone = without_blanks(lines[line].substr(0, column)).empty();
    while (alone && ++line < lines.size() && without_blanks(lines[line]).starts_with("//")) {
      const std::string_view next = without_margin(lines[line], "//");
      if (next.empty() || after_label(next) || starts_explanation(next)) break;
      parts.push_back(next);
    }
    return parts;
  }
  while (!has_part(parts.back(), "*/") && ++line < lines.size()) parts.push_back(lines[line]);
  parts.back() = parts.back().substr(0, parts.back().find("*/"));
  for (std::string_view& part : parts) part = without_margin(part, "*");
  return parts;
}

std::optional<OutputComment> output_comment_at(const Lines& lines, std::size_t line, std::size_t column) {
  const bool is_block = lines[line][column + 1] == '*';
  if (!is_block && !after_label(lines[line].substr(column + 2))) return std::nullopt;
  const Lines parts = comment_at(lines, line, column);
  auto part = std::ranges::find_if_not(parts, &std::string_view::empty);
  const std::optional<std::string_view> first = part == parts.end() ? std::nullopt : after_label(*part);
  if (!first) return std::nullopt;

  const bool possible = has_any(lower_words(part->substr(0, part->find(':'))), {"possible"});
  OutputComment comment{line, column, line + parts.size(), possible,
                        without_blanks(lines[line].substr(0, column)).empty()};
  if (!first->empty()) comment.output.emplace_back(*first);
  while (++part != parts.end()) {
    if (!part->empty()) comment.output.emplace_back(*part);
  }
  return comment.output.empty() ? std::nullopt : std::optional{comment};
}

/// Where a comment starts on a line, outside its strings.
std::optional<std::size_t> comment_column(std::string_view line) {
  char quote = 0;
  for (std::size_t column = 0; column + 1 < line.size(); ++column) {
    const char letter = line[column];
    if (letter == '\\') {
      ++column;
    } else if (quote != 0) {
      if (letter == quote) quote = 0;
    } else if (letter == '"' || letter == '\'' || letter == '`') {
      quote = letter;
    } else if (letter == '/' && (line[column + 1] == '/' || line[column + 1] == '*')) {
      return column;
    }
  }
  return std::nullopt;
}

std::vector<OutputComment> output_comments(const Lines& lines) {
  std::vector<OutputComment> comments;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::optional<std::size_t> column = comment_column(lines[line]);
    if (auto comment = column ? output_comment_at(lines, line, *column) : std::nullopt) {
      line = comment->end - 1;
      comments.push_back(std::move(*comment));
    }
  }
  return comments;
}

/// Whether comments stand together as one list, and not each beside the statement that it is about.
bool form_a_list(const std::vector<OutputComment>& comments, const Lines& lines) {
  for (std::size_t index = 1; index < comments.size(); ++index) {
    if (!comments[index].alone) return false;
    for (std::size_t line = comments[index - 1].end; line < comments[index].line; ++line) {
      if (!without_blanks(lines[line]).empty()) return false;
    }
  }
  return true;
}

}  // namespace

std::optional<AnswerKey> key_in_comments(std::string_view code, std::uint32_t first_line) {
  const Lines lines = split_lines(code);
  const std::vector<OutputComment> comments = output_comments(lines);
  if (comments.empty()) return std::nullopt;
  AnswerKey key{.line = first_line + static_cast<std::uint32_t>(comments.front().line),
                .possible = comments.front().possible,
                .ordered = form_a_list(comments, lines)};
  for (const OutputComment& comment : comments) {
    key.lines.insert(key.lines.end(), comment.output.begin(), comment.output.end());
  }
  return key;
}

std::optional<AnswerKey> key_of_comments_alone(std::string_view code, std::uint32_t first_line) {
  return without_blanks(without_output_comments(code)).empty() ? key_in_comments(code, first_line) : std::nullopt;
}

std::string without_output_comments(std::string_view code) {
  Lines lines = split_lines(code);
  for (const OutputComment& comment : output_comments(lines)) {
    lines[comment.line] = lines[comment.line].substr(0, comment.column);
    for (std::size_t line = comment.line + 1; line < comment.end; ++line) lines[line] = {};
  }
  std::string text;
  for (const std::string_view line : lines) text.append(line).append("\n");
  return text;
}

}  // namespace tickwise
