#include "oracle/text/claim_text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

using Pieces = std::vector<std::string_view>;
using Marks = std::span<const std::string_view>;

// Longer marks come before those that they start with.
constexpr std::array<std::string_view, 7> arrows{"-->", "->", "==>", "=>", "→", "⇒", "➡"};
constexpr std::array<std::string_view, 3> commas{",", "，", "、"};
constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\r", "\u00A0", "\u3000"};

bool is_blank(std::string_view line) { return without_blanks(line).empty(); }
bool is_fence(std::string_view line) { return line.starts_with("```"); }

std::size_t separator_size(std::string_view text) {
  return std::max({mark_size(text, arrows), mark_size(text, commas), mark_size(text, spaces)});
}

Pieces split_at(std::string_view text, Marks marks) {
  Pieces pieces;
  for (std::size_t start = 0, at = 0; at <= text.size();) {
    const std::size_t size = mark_size(text.substr(at), marks);
    if (size == 0 && at != text.size()) {
      ++at;
      continue;
    }
    if (const std::string_view piece = without_blanks(text.substr(start, at - start)); !piece.empty())
      pieces.push_back(piece);
    start = at += std::max<std::size_t>(size, 1);
  }
  return pieces;
}

std::string_view without_pair(std::string_view text, std::string_view open, std::string_view close) {
  const bool enclosed = text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close);
  return enclosed ? text.substr(open.size(), text.size() - open.size() - close.size()) : text;
}

/// The code spans of an option that is pasted from Markdown, with commas between them. Else the text itself.
std::string code_spans_of(std::string_view typed) {
  const auto marks = std::ranges::count(typed, '`');
  if (marks == 0 || marks % 2 != 0) return std::string{typed};
  std::string spans;
  for (std::size_t open = 0; (open = typed.find('`')) != std::string_view::npos;) {
    const std::size_t close = typed.find('`', open + 1);
    spans.append(spans.empty() ? "" : ", ").append(typed.substr(open + 1, close - open - 1));
    typed.remove_prefix(close + 1);
  }
  return spans;
}

/// Reads an answer in the light of the lines that the program is known to print.
class AnswerReader {
 public:
  explicit AnswerReader(std::string_view printed) {
    for (const std::string_view line : LinesOf{printed}) {
      if (is_blank(line)) continue;
      ++known_[without_blanks(line)].count;
      known_[without_blanks(line)].line = line;
      longest_ = std::max(longest_, line.size());
    }
  }

  /// The answer's own punctuation is believed if it gives the program's lines; else they show where to cut.
  Pieces read(std::string_view typed) {
    if (Pieces letters = by_letters(typed); !letters.empty() && uses_every_line(letters)) return letters;
    Pieces pieces = by_punctuation(typed);
    if (!uses_every_line(pieces)) {
      Pieces arranged;
      if (arrange(typed, arranged)) return arranged;
    }
    return pieces;
  }

  /// A piece as the program would print it, with its indentation.
  [[nodiscard]] std::string_view line_of(std::string_view piece) const {
    return known_.contains(piece) ? known_.at(piece).line : piece;
  }

 private:
  struct Known {
    std::string_view line;
    std::size_t count = 0;
  };

  [[nodiscard]] Pieces by_punctuation(std::string_view typed) const {
    if (known_.contains(typed)) return {typed};
    const bool is_list = typed.find(']') + 1 == typed.size() && typed != "[..]";
    if (is_list) typed = without_pair(typed, "[", "]");
    Pieces pieces = split_at(typed, arrows);
    if (pieces == Pieces{typed}) pieces = split_at(typed, commas);
    if (pieces == Pieces{typed}) pieces = by_spaces(typed);
    for (std::string_view& piece : pieces) {
      if (known_.contains(piece)) continue;
      piece = without_pair(without_pair(without_pair(piece, "\"", "\""), "'", "'"), "“", "”");
    }
    return pieces;
  }

  /// As in "1432", for a program whose lines are one character each.
  [[nodiscard]] Pieces by_letters(std::string_view typed) const {
    Pieces letters;
    for (std::size_t at = 0; longest_ == 1 && at < typed.size(); ++at) letters.push_back(typed.substr(at, 1));
    return letters;
  }

  /// Words, of which those that make a known line or stand in quotes stay together.
  [[nodiscard]] Pieces by_spaces(std::string_view typed) const {
    Pieces pieces;
    const char* read_to = typed.data();
    for (const std::string_view word : split_at(typed, spaces)) {
      if (word.data() < read_to) continue;
      const std::string_view rest{word.data(), typed.data() + typed.size()};
      const Pieces lines = known_starts(rest);
      const std::size_t close = word.front() == '"' || word.front() == '\'' ? rest.find(word.front(), 1) : rest.npos;
      pieces.push_back(!lines.empty() ? lines.front() : (close != rest.npos ? rest.substr(0, close + 1) : word));
      read_to = pieces.back().data() + pieces.back().size();
    }
    return pieces;
  }

  /// The known lines with which `text` starts, the longest first.
  [[nodiscard]] Pieces known_starts(std::string_view text) const {
    Pieces starts;
    for (std::size_t size = std::min(text.size(), longest_); size != 0; --size) {
      const bool ends_here = size == text.size() || separator_size(text.substr(size)) != 0;
      if (ends_here && known_.contains(text.substr(0, size))) starts.push_back(text.substr(0, size));
    }
    return starts;
  }

  [[nodiscard]] bool uses_every_line(const Pieces& pieces) const {
    std::map<std::string_view, std::size_t> counts;
    for (const std::string_view piece : pieces) ++counts[piece];
    return std::ranges::equal(counts, known_, [](const auto& used, const auto& known) {
      return used.first == known.first && used.second == known.second.count;
    });
  }

  /// Cuts `text` into known lines, using none more often than it is printed.
  bool arrange(std::string_view text, Pieces& pieces) {
    if (text.empty()) return true;
    if (steps_left_ == 0) return false;
    --steps_left_;
    for (const std::string_view line : known_starts(text)) {
      std::size_t& count = known_.at(line).count;
      if (count == 0) continue;
      --count;
      pieces.push_back(line);
      if (arrange(text.substr(line.size()), pieces)) return true;
      pieces.pop_back();
      ++count;
    }
    const std::size_t separator = separator_size(text);
    return separator != 0 && arrange(text.substr(separator), pieces);
  }

  std::map<std::string_view, Known> known_;
  std::size_t longest_ = 0;
  std::size_t steps_left_ = 5000;  ///< Bounds both the backtracking and its depth.
};

}  // namespace

LineList read_claim(std::string_view text, std::string_view printed) {
  if (text.find('\n') == text.npos && text.find('\r') != text.npos && printed.find('\r') == printed.npos) {
    std::string with_line_feeds{text};
    std::ranges::replace(with_line_feeds, '\r', '\n');
    return read_claim(with_line_feeds, printed);
  }
  const LinesOf real{printed};
  const std::string_view inner = without_blanks(text);
  const std::size_t last_break = inner.rfind('\n');
  if (last_break != inner.npos && is_fence(inner) && is_fence(inner.substr(last_break + 1)) &&
      std::ranges::none_of(real, is_fence)) {
    text = inner.substr(0, last_break + 1).substr(inner.find('\n') + 1);
  }
  auto extra_blanks = std::ranges::count_if(LinesOf{text}, is_blank) - std::ranges::count_if(real, is_blank);
  for (; extra_blanks > 0 && is_blank(trailing_lines(text, 1)); --extra_blanks)
    text.remove_suffix(trailing_lines(text, 1).size());
  for (; extra_blanks > 0 && is_blank(leading_lines(text, 1)); --extra_blanks)
    text.remove_prefix(leading_lines(text, 1).size());

  LineList claimed;
  for (const std::string_view line : LinesOf{text}) claimed.add(without_pair(line, "", "\r"));
  return claimed;
}

LineList read_answer(std::string_view typed, std::string_view printed) {
  if (without_blanks(typed).find('\n') != std::string_view::npos) return read_claim(typed, printed);
  AnswerReader reader{printed};
  LineList lines;
  const std::string answer = has_part(printed, "`") ? std::string{typed} : code_spans_of(typed);
  for (const std::string_view piece : reader.read(without_blanks(answer))) lines.add(reader.line_of(piece));
  return lines;
}

}  // namespace tickwise
