#include "oracle/text/output_comments.hpp"

#include <map>
#include <utility>

#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"
#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

/// Gives the lines of places in a text, which are asked for in order.
class LineCounter {
 public:
  LineCounter(std::string_view text, std::uint32_t first_line) : at_(text.data()), line_(first_line) {}

  std::uint32_t line_of(const char* place) {
    line_ += static_cast<std::uint32_t>(std::count(at_, place, '\n'));
    at_ = place;
    return line_;
  }

 private:
  const char* at_;
  std::uint32_t line_;
};

/// For each line that has code, the line on which the statement that ends there starts.
std::map<std::uint32_t, std::uint32_t> statement_starts(std::string_view code, std::uint32_t first_line) {
  std::map<std::uint32_t, std::uint32_t> starts;
  std::vector<std::uint32_t> open;
  LineCounter counter{code, first_line};
  Tokens tokens{code};
  std::uint32_t start = first_line;
  for (std::string_view token; !(token = tokens.next()).empty();) {
    const std::uint32_t line = counter.line_of(token.data());
    if (!starts.contains(line) && token != ".") start = line;
    if (is_one_of(token, {"(", "[", "{"})) open.push_back(start);
    if (is_one_of(token, {")", "]", "}"}) && !open.empty()) {
      start = std::min(start, open.back());
      open.pop_back();
    }
    starts[line] = starts[counter.line_of(token.data() + token.size())] = start;
  }
  return starts;
}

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

bool is_directive(std::string_view words) { return words.starts_with("tickwise:") || words.starts_with("input:"); }

/// The lines of a comment without its marks.
std::vector<std::string_view> words_of(std::string_view comment) {
  if (comment.starts_with("//")) return {without_blanks(comment.substr(2))};
  comment.remove_prefix(comment.starts_with("<!--") ? 4 : 2);
  if (const std::size_t size = comment.ends_with("-->") ? 3 : 2; comment.size() >= size) comment.remove_suffix(size);
  std::vector<std::string_view> lines;
  for (std::string_view line : LinesOf{comment}) {
    line = without_blanks(line);
    lines.push_back(without_blanks(line.substr(line.starts_with('*') ? 1 : 0)));
  }
  return lines;
}

void add_comment_line(AnswerKey& key, std::string_view line) {
  const std::optional<std::string_view> rest = after_label(line);
  if (rest) {
    if (key.standing != AnswerKey::Standing::labelled) key.text.clear();
    key.standing = AnswerKey::Standing::labelled;
    key.possible = key.possible || has_any(lower_words(line.substr(0, line.find(':'))), {"possible"});
  }
  if (!rest.value_or(line).empty()) key.text.append(rest.value_or(line)) += '\n';
}

}  // namespace

std::vector<AnswerKey> keys_in_comments(std::string_view code, std::uint32_t first_line) {
  const std::map<std::uint32_t, std::uint32_t> starts = statement_starts(code, first_line);
  std::vector<AnswerKey> keys;
  LineCounter counter{code, first_line};
  Tokens tokens{code};
  std::uint32_t continues_at = 0;
  bool is_resumed = false;
  std::uint32_t resumes_at = 0;  // The line after an empty comment in a labelled key.
  for (std::string_view comment; !(comment = tokens.next_comment()).empty();) {
    const std::uint32_t line = counter.line_of(comment.data());
    const std::vector<std::string_view> lines = words_of(comment);
    if (lines.empty() || is_directive(lines.front())) continue;
    const bool is_beside = starts.contains(line);
    // An empty comment may end the key or be a blank line of it, so it is read both ways, and neither is insisted on.
    if (line == resumes_at && !is_beside && !starts_explanation(lines.front()) && !after_label(lines.front())) {
      if (std::exchange(keys.back().standing, AnswerKey::Standing::nearby) == AnswerKey::Standing::labelled)
        keys.push_back(keys.back());
      is_resumed = true;
    } else if (is_beside || line != continues_at || starts_explanation(lines.front())) {
      AnswerKey& key = keys.emplace_back(AnswerKey{.line = line, .form = AnswerKey::Form::comment});
      key.is_beside_code = is_beside;
      is_resumed = false;
      const std::uint32_t last = is_beside ? line : line - 1;
      if (starts.contains(last)) key.statements.push_back({starts.at(last), last});
    }
    AnswerKey& key = keys.back();
    for (const std::string_view words : lines) add_comment_line(key, words);
    const std::uint32_t next = counter.line_of(comment.data() + comment.size()) + 1;
    if (!is_beside && starts.contains(next)) key.statements.push_back({next, next});
    const bool goes_on = key.text.empty() || (!is_beside && !lines.back().empty());
    continues_at = goes_on && comment.starts_with("//") ? next : 0;
    const bool is_key = is_resumed || key.standing == AnswerKey::Standing::labelled;
    resumes_at = is_key && !goes_on && !is_beside && comment.starts_with("//") ? next : 0;
  }
  std::erase_if(keys, [](const AnswerKey& key) { return key.text.empty(); });
  return keys;
}

bool has_only_comments(std::string_view code) { return Tokens{code}.next().empty(); }

std::string without_comments(std::string_view code) {
  std::string text;
  const char* copied = code.data();
  Tokens tokens{code};
  for (std::string_view comment; !(comment = tokens.next_comment()).empty();) {
    const std::vector<std::string_view> lines = words_of(comment);
    // In a page, "//" also stands in text and in links, and the line of a comment may go on with markup.
    const bool is_markup = (comment.data() != code.data() && *(comment.data() - 1) == ':') ||
                           has_part(comment, "</script") || (comment.starts_with("<!--") && !comment.ends_with("-->"));
    if (is_markup || (!lines.empty() && is_directive(lines.front()))) continue;
    text.append(copied, comment.data()).append(std::ranges::count(comment, '\n'), '\n');
    copied = comment.data() + comment.size();
  }
  return text.append(copied, code.data() + code.size());
}

}  // namespace tickwise
